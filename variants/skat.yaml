name: Skat
summary: Win the auction, name a game, and take 61 of the 120 card points alone against the other two.
family: tricks
players: 3
use: [ace-ten, doubling]

options:
  jump_bids: false
  doubling: false
  ramsch: false
  tournament: false

deck: {ranks: 7 8 9 J Q K T A}

values:
  pips: {Q: 3, J: 2}
  jack_order: {Jc: 4, Js: 3, Jh: 2, Jd: 1, others: 0}
  null_order: {J: 11, Q: 12, K: 13, A: 14, others: number}

zones: {skat: hidden}

each deal:
  bid: 0
  holder: none
  game: none
  hand_game: false
  announced: none

display: {bid: public, game: public, hand_game: public, announced: public}

define:
  seniority(card): (0 if game is null else card.jack_order)
  height(card): (card.null_order if game is null else position(ranks, card.rank))
  is_game_value(number):
    if number in (23, 35, 46, 59) or number mod 24 is 0: true
    else: any(number mod base is 0 and number <= 18 * base for base in (9, 10, 11, 12))
  higher_bids: numbers(max(18, bid + 1), 264) where is_game_value(number)
  open_bids: (higher_bids if jump_bids else first(higher_bids, 1))
  closed_null: (35 if hand_game else 23)
  open_null: (59 if hand_game else 46)
  announcements: ("schneider", "schwarz", "ouvert")
  promised: position(announcements, announced)
  declarers_cards: skat + (pack - skat where card.played_by is declarer)
  card_points: points_of(declarers) + total(skat, pips)
  margin:
    if declarer.tricks is 0 or declarer.tricks is 10: 2
    if card_points <= 30 or card_points >= 90: 1
    else: 0
  multiplier: matadors + 1 + (1 if hand_game else 0) + max(margin, min(promised, 2)) + promised
  base_value: (24 if game is grand else 8 + position((diamonds, hearts, spades, clubs), trump))
  game_value:
    if game is null: (open_null if announced is ouvert else closed_null)
    else: base_value * multiplier
  made:
    if game is null: declarer.tricks is 0
    else: card_points > 60 and margin >= min(promised, 2) and game_value >= bid
  result:
    if made: game_value
    if game_value >= bid: -2 * game_value
    else: -2 * base_value * ceil(bid / base_value)

procedures:
  bid_against(bidder):
    - repeat until bidder chose pass or holder is bidder:
        - ask bidder:
            bid number from open_bids:
              - set bid to number
              - ask holder:
                  hold:
                  pass:
                    - set holder to bidder
            pass:
  take_trick:
    - do inherited
    - if game is null and leader is declarer:
        - do score_game
  score_game:
    - show skat
    - if game is not null:
        - announce card_points
        - announce matadors
    - announce game_value
    - say "{declarer} has {('won' if made else 'lost')} the game" openly
    - add factor * result to declarer.score
    - if tournament:
        - add (50 if made else -50) to declarer.score
        - for each player where not declaring and not made:
            - add 40 to score
    - end deal
  play_ramsch:
    - do play_tricks(forehand)
    - show skat
    - move skat to leader.taken
    - if leader.tricks is 10:
        - add 120 to leader.score because "took every trick"
    - else:
        - for each loser in (players with highest total(taken, pips)):
            - subtract total(loser.taken, pips) * (2 if any(tricks is 0 for player in players) else 1) from loser.score

phases:
  deal:
    - deal 10 to each player
    - deal 2 to skat
  auction:
    - set holder to forehand
    - do bid_against(left_of(forehand))
    - do bid_against(dealer)
    - if bid is 0:
        - ask forehand:
            bid number from 18 to 18:
              - set bid to number
            pass:
              - if ramsch:
                  - do play_ramsch
              - end deal
    - set declarer to holder
  exchange:
    - ask declarer:
        take:
          - move skat to hand
          - ask player:
              discard 2 cards from hand:
                - move cards to skat
        leave:
          - set hand_game to true
  declaration:
    - ask declarer:
        name suit from suits:
          - set game to "suit_game"
          - set trump to suit
        declare kind from ("grand", "null") if kind is grand or bid <= open_null:
          - set game to kind
    - if hand_game or game is null:
        - ask declarer:
            announce level from announcements if game is not null or level is ouvert:
              - set announced to level
            pass if game is not null or bid <= closed_null:
    - if announced is ouvert:
        - open declarer.hand
  play:
    - do play_tricks(forehand)
    - do score_game

wording:
  teams: In each deal the declarer plays alone against the other two.
  auction:
    - always: >-
        Middlehand, the second from the dealer's left, bids to forehand, the first, who holds each bid or passes. Then
        the dealer bids in the same way to whichever of them did not pass. Bids go up through the values that a game can
        have: 18, 20, 22, 23, 24, 27, 30 and so on to 264.
    - if jump_bids: You may jump to any higher value.
      else: You must name the very next value.
    - The last one in is the declarer. If nobody has bid, forehand may play for 18.
    - if ramsch: Otherwise a ramsch is played.
      else: Otherwise the deal is passed out.
  exchange: The declarer either takes the skat and discards any two cards face down, or leaves it unseen and plays a hand game.
  declaration: >-
    The declarer names a trump suit, or declares grand or null. The four jacks are the top trumps, in the order clubs,
    spades, hearts, diamonds, and in grand the only ones. In null there are no trumps, and the ten ranks between the nine
    and the jack. In a hand game the declarer may announce schneider (90 card points), schwarz (every trick) or ouvert
    (every trick, with open cards). Any null may be played ouvert, but none that is worth less than the bid.
  play:
    - Forehand leads, and the winner of each trick leads to the next.
    - if doubling: >-
        Once the first card is led a defender may double the deal (Kontra), and the declarer may then redouble it (Re).
    - >-
      You must follow suit if you can, all the trumps making one suit. The highest trump wins, or else the highest card
      of the suit led. A null ends as soon as the declarer takes a trick. Then the skat is shown, and the declarer alone
      scores the result.
    - if tournament: The declarer wins or loses 50 more, and each defender scores 40 for a lost game.
  card_points: The declarer's card points are those in their tricks and in the skat.
  game_value: >-
    Diamonds are worth 9, hearts 10, spades 11, clubs 12 and grand 24, times the multiplier. That is 1 more than the
    matadors, which are the top trumps in an unbroken row that the declarer had or lacked, the skat included. Add 1 each
    for a hand game, schneider (a side has 30 card points or fewer), schwarz (a side has no trick), each of those two
    announced, and ouvert. An announcement includes those below it, and counts as made. Null is worth 23, from the hand
    35, ouvert 46, and both 59.
  made: >-
    The declarer wins null by taking no trick, and any other game with 61 card points or more, if what was announced is
    made and the game is worth at least the bid.
  result: >-
    The result is the game's value if it is won, and minus twice its value if it is lost. A game that is worth less than
    the bid counts as the lowest multiple of its suit's or grand's value that reaches the bid.

rulings:
  doubling:
    if doubling: Kontra and Re are no part of the tournament rules.
  ramsch:
    if ramsch: >-
      A ramsch is played with only the jacks as trumps, and the last trick takes the skat. Whoever has the most card
      points loses that many, or twice as many if someone took no trick. Every trick wins 120.

examples:
  Forehand holds, and bids are values of games:
    moves: not bid 20, bid 18, hold, not bid 19, bid 20, hold, bid 22, hold, pass, bid 23, hold, bid 24, pass
    to act: [2]
    expect: [declarer is seat(2), bid is 24]
  Middlehand, having won, answers the dealer:
    moves: 1 bid 18, 0 pass, 2 bid 20, 1 hold, 2 pass
    expect: declarer is seat(1)
  Forehand may play when the others do not bid:
    moves: 1 pass, 2 pass, 0 bid 18
    expect: declarer is seat(0)
  A deal that all pass scores nothing:
    options: {max_deals: 1}
    moves: pass, pass, pass
    payoffs: [0, 0, 0]
  A jack is a trump, and not of its suit:
    hands: [Ah, Jh 7h, Jd 7c 8c 9c Qc Kc 7s 8s 9s Qs]
    moves: pass, pass, bid 18, leave, declare grand, pass, play Ah, not play Jh, play 7h, play Jd
    expect: seat(2).tricks is 1
  In null the jack beats the ten, and one trick loses:
    options: {max_deals: 1}
    hands: [Jh, Th, 7h]
    moves: pass, pass, bid 18, leave, declare null, pass, play Jh, play Th, play 7h
    payoffs: [-70, 0, 0]
  Null must be worth the bid:
    options: {jump_bids: true}
    hands: [any, As Ah]
    moves: bid 36, pass, pass, take, discard As Ah, declare null, not pass, not announce schwarz, announce ouvert
    expect: game_value is 46
  Grand ouvert with four is the highest game:
    options: {max_deals: 1}
    hands: &four_jacks
      - Jc Js Jh Jd Ac Tc Kc Qc 9c 8c
      - As Ts Ks Qs 9s 8s 7s Ah Th Kh
      - Ad Td Kd Qd 9d 8d 7d Qh 9h 8h
    moves:
      - pass, pass, bid 18, leave, declare grand, announce ouvert
      - &every_trick >-
        play Jc, play As, play Ad, play Js, play Ts, play Td, play Jh, play Ks, play Kd, play Jd, play Qs, play Qd,
        play Ac, play 9s, play 9d, play Tc, play 8s, play 8d, play Kc, play 7s, play 7d, play Qc, play Ah, play Qh,
        play 9c, play Th, play 9h
    payoffs: [264, 0, 0]
  The skat counts for the matadors, here with all eleven:
    options: {max_deals: 1, tournament: true}
    hands: *four_jacks
    moves: [pass, pass, bid 18, leave, name clubs, pass, *every_trick]
    payoffs: [230, 0, 0]
  An overbid game is lost, at the next multiple of its value:
    options: {max_deals: 1, jump_bids: true}
    hands: *four_jacks
    moves: [bid 198, hold, pass, pass, leave, declare grand, pass, *every_trick]
    payoffs: [-432, 0, 0]
  Every trick wins a ramsch:
    options: {max_deals: 1, ramsch: true}
    hands: *four_jacks
    moves: [pass, pass, pass, *every_trick]
    payoffs: [120, 0, 0]
  Kontra and Re make it four times as much:
    options: {max_deals: 1, doubling: true}
    hands: [Jh, Th, 7h]
    moves: pass, pass, bid 18, leave, declare null, pass, play Jh, 1 double, 0 redouble, play Th, play 7h
    payoffs: [-280, 0, 0]
