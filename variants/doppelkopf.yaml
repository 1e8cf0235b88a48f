name: Doppelkopf
summary: The holders of the two queens of clubs are secret partners, and need 121 of the 240 card points in a doubled pack.
family: tricks
players: 4
use: [ace-ten]

options:
  nines: true
  second_ten_wins: false
  with_piglets: false
  with_poverty: false
  soloist_leads: false
  calls_double: false
  out_of_turn: false

deck:
  copies: 2
  ranks:
    if nines: 9 J Q K T A
    else: J Q K T A

values:
  pips: {Q: 3, J: 2}
  order: {Th: 9, Qc: 8, Qs: 7, Qh: 6, Qd: 5, Jc: 4, Js: 3, Jh: 2, Jd: 1, others: 0}

each deal:
  game: '"normal"'
  trump: diamonds
  spouse: none
  delay: 0
  replier: none
  piglets: false
  player.party: none
  player.showed_queen: false
  player.announcements: empty
  player.extras: 0

display: {game: public, spouse: public, party: public, announcements: public, extras: public, side: private}

define:
  soloing: game in (suit_solo, queens, jacks, aces)
  seniority(card):
    if game is queens: (card.order if card.rank is Q else 0)
    if game is jacks: (card.order if card.rank is J else 0)
    if game is aces: 0
    if piglets and card is Ad: 10
    else: card.order
  winning: (top(trick where card is Th) if second_ten_wins and inherited is Th and seniority(Th) > 0 else inherited)
  declaring:
    if game is normal: Qc in hand or showed_queen
    else: player in (declarer, spouse)
  side: ("re" if declaring else "kontra")
  courting: game is marriage and spouse is none and tricks_of(players) < 3
  calls: (side, "no90", "no60", "no30", "schwarz")
  level(name): sum(count(announcements) for player in players where party is name)
  promise: level(side)
  threat: level("kontra" if declaring else "re")
  cards_played: 2 * count(ranks) - count(hand) - delay
  in_time: cards_played <= promise + 1 and (replier is none or replier.party is not side)
  may_reply: not in_time and promise is 0 and cards_played <= threat + 1
  may_call(word): not courting and in_time and position(calls, word) is promise + 1
  calls_open: not courting and cards_played <= max(level("re"), level("kontra")) + 1
  rivals: players - team
  card_points: points_of(team)
  margin: count((90, 60, 30) where points_of(rivals) < number) + (1 if tricks_of(rivals) is 0 else 0)
  wins:
    if promise > 1: margin >= promise - 1
    if threat > 1: first(rivals).margin < threat - 1
    if card_points is 120: declaring is (level("re") is 0 and level("kontra") is 1)
    else: card_points > 120
  defiance: count(numbers(2, threat) where card_points >= 180 - 30 * number)
  call_points(number):
    if number is 0: 0
    else: number - 1 + (0 if calls_double else 2)
  foxes: count(taken where card is Ad and card.played_by not in team)
  special_points:
    if count(declarers) is 1: 0
    else: sum(extras + foxes for player in team) + (1 if wins and not declaring else 0)
  earned:
    if wins: 1 + margin + defiance + call_points(promise) + call_points(threat) + special_points
    if first(rivals).wins: special_points
    else: margin + defiance + special_points
  factor: (2 if calls_double and level("re") > 0 else 1) * (2 if calls_double and level("kontra") > 0 else 1)
  re_points: points_of(declarers)
  may_marry: count(hand where card is Qc) is 2
  may_plead: with_poverty and count(hand where is_trump(card)) <= 3

choices:
  play:
    - do inherited
    - if top(trick) is Qc and game is normal:
        - set showed_queen to true
        - set party to "re"
  beside play:
    announce word from calls if may_call(word):
      - do make_call(word)
    reply if may_reply:
      - set replier to player
      - do make_call(side)
    squeal if with_piglets and not piglets and not soloing and count(hand where card is Ad) is 2:
      - set piglets to true

procedures:
  take_turn:
    - ask each player in players - player where out_of_turn and calls_open:
        announce word from calls if may_call(word): [do make_call(word)]
        reply if may_reply: [set replier to player, do make_call(side)]
        pass:
    - do inherited
  make_call(word):
    - add word to announcements
    - if party is none:
        - set party to side
        - announce side
  take_trick:
    - if courting:
        - set delay to tricks_of(players)
        - if leader is not declarer:
            - set spouse to leader
    - if total(trick, pips) >= 40:
        - add 1 to leader.extras because "for a Doppelkopf"
    - if leader.hand is empty and winning is Jc:
        - add 1 to leader.extras because "for Karlchen"
    - do inherited
  offer_poverty:
    - ask declarer:
        offer 3 cards from hand if not any(is_trump(card) for card in hand - cards):
          - ask each player from declarer where player is not declarer and spouse is none:
              accept:
                - set spouse to player
              pass:
          - if spouse is none:
              - end deal
          - move cards to spouse.hand
    - ask spouse:
        return 3 cards from hand:
          - move cards to declarer.hand

phases:
  deal:
    - deal all to each player
  reservations:
    - ask each player:
        reserve:
        pass:
    - ask each player where player chose reserve and not soloing:
        solo kind from ("queens", "jacks", "aces"):
          - set game to kind
          - set trump to none
          - set declarer to player
        name suit from suits:
          - set game to "suit_solo"
          - set trump to suit
          - set declarer to player
        marry if may_marry:
          - if game is normal:
              - set game to "marriage"
              - set declarer to player
        plead if may_plead:
          - if game is not poverty:
              - set game to "poverty"
              - set declarer to player
    - if game is poverty:
        - do offer_poverty
  play:
    - do play_tricks(declarer if soloing and soloist_leads else forehand)
  scoring:
    - announce re_points
    - do settle(factor * (first(declarers).earned - first(defenders).earned))

wording:
  teams: >-
    Re, the declaring side, plays against Kontra. In a normal game Re is whoever holds a queen of clubs, and nobody says
    so. A player who holds both and keeps quiet plays alone.
  reservations:
    - >-
      In a normal game the trumps are the tens of hearts, then the queens and the jacks, each in the order clubs,
      spades, hearts, diamonds, and then the diamonds. In turn, each player says whether they reserve, for another game,
      or pass. Then those who reserved say what for, and the first solo is played. A soloist is Re alone, and either
      names a suit to stand in for diamonds, or makes the queens or the jacks the only trumps, or plays aces, with none.
      With both queens of clubs you may marry instead.
    - if with_poverty: With three trumps or fewer you may plead poverty.
  take_turn:
    - >-
      Play a card, following suit if you can; all the trumps make one suit. Before that you may announce your side, Re
      or Kontra, if you have played at most one card. Your side may then promise, step by step and each a card later, to
      keep the others under 90, under 60, under 30, and from any trick. You may reply with your side one card later than
      the others' last step was due, but your side can then promise no more. In a marriage, these wait until the sides
      are settled, and count from that trick as from the first.
    - if with_piglets: If you hold both aces of diamonds and no solo was declared, you may squeal before playing a card.
    - if out_of_turn: The others are also asked before each card, for as long as they might still announce.
  winning:
    - The highest trump wins the trick, or else the highest card of the suit led. Of two equal cards, the first wins.
    - if second_ten_wins: But the second ten of hearts in a trick beats the first, if they are trumps.
  take_trick: >-
    The leader takes the trick. In a marriage, the first other player to win one of the first three tricks joins Re; if
    there is none, Re plays alone.
  scoring:
    - >-
      A side that promised wins by keeping its word, and otherwise loses to a side that promised nothing. With no
      promises Re needs 121 card points, or 120 if only Kontra was announced.
    - if calls_double: The winners get 1 point, and 1 for each step that either side promised.
      else: The winners get 1 point, 2 for each side that was announced, and 1 for each step that either side promised.
    - >-
      A side that has not lost gets 1 for each of 90, 60 and 30 that it kept the others under, and 1 for taking all the
      tricks. It gets 1 each for reaching 120 against a promise of under 90, 90 against under 60, 60 against under 30,
      and 30 against no trick. Unless Re is alone, there are special points too. There is 1 for beating Re (against the
      old ones), and 1 for catching the other side's ace of diamonds (a fox). There is 1 for winning the last trick with
      a jack of clubs (Karlchen), and 1 for a trick of 40 or more (a Doppelkopf). Each player wins or loses the
      difference between the two sides' points, and one who plays alone three times that.
    - if calls_double: Re and Kontra, if announced, each double it.

rulings:
  take_turn:
    always: You announce when it is your turn to play, which never costs you a deadline.
  scoring:
    always: The count is that of the tournament rules. If both sides break their promises, neither wins.
  nines:
    if not nines: Without the nines each player has ten cards.
  with_piglets:
    if with_piglets: After a squeal, the aces of diamonds are the highest trumps.
  with_poverty:
    if with_poverty: >-
      Poverty ranks between a solo and a marriage. You offer three cards unseen, with all your trumps among them.
      Whoever accepts them returns any three, and you two are Re. If nobody does, the deal is over.
  soloist_leads:
    if soloist_leads: A declared soloist leads to the first trick.

examples:
  The ten of hearts is the top trump, and the first of two wins:
    hands: [Qc, Th, Th, Ah Jd]
    moves: pass, pass, pass, pass, play Qc, play Th, play Th, not play Ah, play Jd
    expect: [seat(1).tricks is 1, seat(0).party is re]
  Or the second, by the option:
    options: {second_ten_wins: true}
    hands: [Qc, Th, Th, Jd]
    moves: pass, pass, pass, pass, play Qc, play Th, play Th, play Jd
    expect: seat(2).tricks is 1
  You announce only your own side, and step by step:
    hands: [Qc As, Qc]
    moves: pass, pass, pass, pass, not announce kontra, not announce no90, announce re, announce no90, play As, announce no60
    expect: [seat(0).promise is 3, seat(2).threat is 3]
  By the option, you may announce before your partner plays:
    options: {out_of_turn: true}
    hands: [Qc As, any, Qc]
    moves: pass, pass, pass, pass, 1 pass, 2 announce re, 3 pass, 0 play As
    expect: seat(2).party is re
  A reply may come a card later, but then no promise:
    hands: [Ac Ac Ah, Tc Tc Qc, Kc Kc Qc, 9c 9c]
    moves:
      - pass, pass, pass, pass, play Ac, play Tc, play Kc, play 9c, play Ac, announce re, play Tc, play Kc, play 9c
      - not announce kontra, reply, not announce no90, play Ah
    expect: seat(3).promise is 1
  A marriage takes the first other winner, and announcements wait for that:
    hands: [Qc Qc As 9c, 9s Kc, 9s Ac, Ks Tc]
    moves:
      - reserve, pass, pass, pass, marry, not announce re, play As, play 9s, play 9s, play Ks
      - play 9c, play Kc, play Ac, play Tc, 2 announce re
    expect: spouse is seat(2)
  A solo goes before a marriage, and then a ten of hearts is plain:
    hands: [Qc Qc Th, Ah, 9h, Kh]
    moves: reserve, pass, reserve, pass, marry, solo jacks, play Th, play Ah, play 9h, play Kh
    expect: [seat(1).tricks is 1, count(declarers) is 1, seat(2).declaring]
  A trick of forty is a Doppelkopf, and a fox counts only from the other side:
    hands: [Ad Qc, Ad, Td, Td Qc]
    moves: pass, pass, pass, pass, play Ad, play Ad, play Td, play Td
    expect: [seat(0).extras is 1, seat(0).foxes is 1]
  Piglets beat the ten of hearts:
    options: {with_piglets: true}
    hands: [Th, Ad Ad, 9d, 9d]
    moves: pass, pass, pass, pass, not squeal, play Th, squeal, play Ad, play 9d, play 9d
    expect: seat(1).tricks is 1
  Poverty passes all its trumps to a partner:
    options: {with_poverty: true}
    hands: [Jd 9d As As Ks Ks 9s 9s Ac Ac Kc Kc, any, Ah Ah Kh]
    moves: reserve, pass, pass, pass, plead, not offer Jd As Ks, offer Jd 9d 9s, pass, accept, return Ah Ah Kh
    expect: [seat(0).partner is seat(2), Jd in seat(2).hand]
  Both queens of clubs, kept quiet, are a solo:
    options: {nines: false, max_deals: 1}
    hands: &top_trumps
      - Th Th Qc Qc Qs Qs Qh Qh Qd Qd
      - Jc Jc Js Js Jh Jh Jd Jd Ad Ad
      - Td Td Kd Kd Ac Ac Tc Tc Kc Kc
      - As As Ts Ts Ks Ks Ah Ah Kh Kh
    moves:
      - pass, pass, pass, pass, announce re, announce no90
      - &every_trick >-
        play Th, play Jc, play Td, play As, play Th, play Jc, play Td, play As, play Qc, play Js, play Kd, play Ts,
        play Qc, play Js, play Kd, play Ts, play Qs, play Jh, play Ac, play Ks, play Qs, play Jh, play Ac, play Ks,
        play Qh, play Jd, play Tc, play Ah, play Qh, play Jd, play Tc, play Ah, play Qd, play Ad, play Kc, play Kh
    payoffs: [24, -8, -8, -8]
  Where Re doubles, it adds nothing:
    options: {nines: false, max_deals: 1, calls_double: true}
    hands: *top_trumps
    moves: [pass, pass, pass, pass, announce re, announce no90, *every_trick]
    payoffs: [36, -12, -12, -12]
  A soloist may have the lead:
    options: {soloist_leads: true}
    moves: pass, pass, reserve, pass, name hearts
    to act: [2]
