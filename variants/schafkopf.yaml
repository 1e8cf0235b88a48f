name: Schafkopf
summary: Call an ace to find a secret partner, or play alone, and take 61 of the 120 card points. Obers and unters are the top trumps.
family: tricks
players: 4
use: [german-pack, ace-ten, called-card, doubling]

options:
  partner_rate: {default: 20, from: 1}
  solo_rate: {default: 50, from: 1}
  bonus: {default: 10, from: 0}
  short: false
  laying: false
  with_geier: false
  ramsch: false

deck:
  ranks:
    if short: 9 unter ober K T A
    else: 7 8 9 unter ober K T A

values:
  pips: {ober: 3, unter: 2}
  order: {Oa: 8, Ol: 7, Oh: 6, Ob: 5, Ua: 4, Ul: 3, Uh: 2, Ub: 1, others: 0}

each deal:
  game: none
  searched: false
  player.passed: false

display: {game: public}

define:
  games: ("partnership", "geier", "wenz", "solo", "geier_tout", "wenz_tout", "solo_tout", "sie")
  is_wenz(kind): kind in (wenz, wenz_tout)
  is_geier(kind): kind in (geier, geier_tout)
  tout: game in (geier_tout, wenz_tout, solo_tout)
  seniority(card):
    if is_wenz(game): (card.order if card.rank is unter else 0)
    if is_geier(game): (card.order if card.rank is ober else 0)
    else: card.order
  plain(suit): hand where card.suit is suit and card.order is 0
  callable: (Aa, Al, Ab) where card not in hand and plain(card.suit) is not empty
  outbids(kind):
    if declarer is none: true
    if kind is game: position(players, player) < position(players, declarer)
    else: position(games, kind) > position(games, game)
  may_bid(kind):
    if kind is partnership: callable is not empty
    if kind is sie: all(card.order > 8 - count(hand) for card in hand)
    else: with_geier or not is_geier(kind)
  may_be_declaring: player is declarer or called is not none and player is not doubler
  bound: called in hand and not searched
  may_lead:
    if bound and count(plain(called.suit)) < 4: hand - plain(called.suit) + called
    else: hand
  may_follow:
    if bound and led is called.suit: hand where card is called
    if bound: following otherwise hand - called otherwise hand
    else: inherited
  card_points: points_of(declarers)
  made: (tricks_of(defenders) is 0 if tout else card_points > 60)
  margin:
    if tricks_of(declarers) is 0 or tricks_of(defenders) is 0: 2
    if card_points <= 30 or card_points > 90: 1
    else: 0
  runners: (matadors if matadors >= (2 if trump is none else 3) else 0)
  game_value:
    if tout: 2 * (solo_rate + bonus * runners)
    else: (partner_rate if game is partnership else solo_rate) + bonus * (runners + margin)

procedures:
  take_trick:
    - if called is not none and led is called.suit:
        - set searched to true
    - do inherited
  play_ramsch:
    - set trump to hearts
    - do play_tricks(forehand)
    - if leader.tricks is tricks_of(players):
        - set declarer to leader
        - do settle(factor * solo_rate)
    - else:
        - let loser be top(players with highest (total(taken, pips), tricks))
        - for each player where tricks is 0:
            - set factor to 2 * factor
        - set declarer to loser
        - do settle(-factor * partner_rate)

phases:
  deal:
    - deal count(ranks) / 2 to each player
    - ask each player where laying:
        lay:
          - set factor to 2 * factor
        pass:
    - deal all to each player
  auction:
    - repeat until all(passed or player is declarer for player in players):
        - ask each player where not passed and player is not declarer:
            bid kind from games if outbids(kind) and may_bid(kind):
              - set game to kind
              - set declarer to player
            pass:
              - set passed to true
    - if declarer is none:
        - if ramsch:
            - do play_ramsch
        - end deal
  declaration:
    - if game is partnership:
        - set trump to hearts
        - ask declarer:
            call ace from callable:
              - set called to ace
    - else if game in (solo, solo_tout):
        - ask declarer:
            name suit from suits:
              - set trump to suit
    - else if game is sie:
        - show declarer.hand
        - do settle(factor * 4 * (solo_rate + bonus * count(ranks)))
        - end deal
  play:
    - do play_tricks(forehand)
  scoring:
    - announce card_points
    - announce runners
    - announce game_value
    - say "{declarer} has {('won' if made else 'lost')} the game" openly
    - do settle(factor * (game_value if made else -game_value))

wording:
  deal:
    - Deal out all the cards, in two halves.
    - if laying: Each player may double the deal on seeing the first half of their cards.
  auction:
    - always: >-
        In turn from the dealer's left, and round again until one is left, each player bids a game or passes for good.
    - if with_geier: >-
        From the lowest, the games are partnership, geier, wenz, solo, geier tout, wenz tout, solo tout and sie.
      else: From the lowest, the games are partnership, wenz, solo, wenz tout, solo tout and sie.
    - Of two who bid the same game, the one nearer the dealer's left has it.
    - if ramsch: If all pass, a ramsch is played.
      else: If all pass, the deal is over.
  declaration: >-
    In a partnership the trumps are the obers, then the unters, each in the order acorns, leaves, hearts, bells, and then
    the hearts. The declarer calls an ace that is no trump, and must lack it but hold a plain card of its suit. In a solo the
    declarer plays alone and names the suit that follows the unters. In a wenz, also played alone, the unters are the
    only trumps. A tout is a promise of every trick. A sie is all the obers and unters in one hand: it is shown, and wins
    four times a solo with all its runners.
  play:
    - >-
      The player on the dealer's left leads, and the winner of each trick leads to the next. The highest trump wins, or
      else the highest card of the suit led.
    - if doubling: >-
        Once the first card is led a defender may double the deal, and then one of the declaring side may redouble it.
  scoring: >-
    Each player of the losing side pays the game's value, times the doubles, and each winner gets it. A declarer who
    plays alone wins it from all three, or pays it to each.
  may_lead: >-
    Until the called suit has been led, the holder of the called ace may lead no other card of that suit, unless they
    have four or more of it and so may run away.
  may_follow: >-
    You must follow suit if you can, all the trumps making one suit. The called ace must be played when its suit is first
    led, and before that may be thrown on no trick but the last. Once its holder has run away, it is free.
  card_points: the card points in the tricks of the declaring side
  made: The declaring side wins with 61 card points or more, and a tout only with every trick.
  runners: >-
    The runners are the top trumps in an unbroken row that either side had, if there are at least three, or two in a wenz.
  game_value: >-
    A partnership is worth {partner_rate} and any other game {solo_rate}. Add {bonus} for each runner, {bonus} for schneider (the declaring side
    has 91 card points or more, or 30 or fewer) and {bonus} more for schwarz (a side has no trick). A tout counts its runners
    but neither of those, and is doubled.

rulings:
  auction:
    always: You say at once which kind of game you would play, and name its suit only when you have won.
  runners: There is no limit to the runners.
  short:
    if short: The sevens and eights are left out, and each player has six cards.
  with_geier:
    if with_geier: A geier is played as a wenz is, but with the obers as the only trumps.
  ramsch:
    if ramsch: >-
      A ramsch is played with the trumps of a partnership. Whoever has the most card points pays each of the others for
      a partnership, doubled for each who took no trick; a tie goes against more tricks, and then against the later
      seat. Every trick wins a solo.

examples:
  You call an ace that you lack, in a suit that you hold:
    hands: [Aa 7a Ol Ul 7b 7h 8h 9h]
    moves: bid partnership, pass, pass, pass, not call Aa, not call Al, not call Ah, call Ab
    expect: [called is Ab, known_partner is none]
  A solo outbids a wenz, and the earlier seat holds:
    moves: bid wenz, not bid wenz, bid solo, pass, pass, 0 bid solo, 1 not bid solo, pass, name bells
    expect: [declarer is seat(0), trump is bells]
  The called ace must answer its suit:
    options: {doubling: false}
    hands: [7a, Aa Ka]
    moves: bid partnership, pass, pass, pass, call Aa, play 7a, not play Ka, play Aa
    expect: known_partner is seat(1)
  It may not be thrown on another suit:
    options: {doubling: false}
    hands: [7a Ab, Aa Ka 7l 8l 9l 7h 8h 9h]
    moves: bid partnership, pass, pass, pass, call Aa, play Ab, not play Aa, play Ka
    expect: known_partner is none
  With three of the suit you may lead only the ace:
    options: {doubling: false}
    hands: [Aa Ka Ta Oa Ua 7l 8l 9l, 7a]
    moves: pass, bid partnership, pass, pass, call Aa, not play Ka, play Aa
    expect: known_partner is seat(0)
  With four you may run away, and then the ace is free:
    options: {doubling: false}
    hands: [Aa Ka Ta 9a 7l 8l 9l Kl, 7a Ab, 8a 7b, Oa 8b]
    moves: pass, bid partnership, pass, pass, call Aa, play 9a, play 7a, play 8a, play Oa, play 8b, play Aa
    expect: known_partner is seat(0)
  Only a defender doubles, and the partner may redouble:
    hands: [7a, Aa]
    moves: bid partnership, pass, pass, pass, call Aa, play 7a, 1 not double, 1 pass, 2 double, 0 pass, 1 redouble
    expect: factor is 4
  In a wenz an ober is a plain card:
    options: {doubling: false}
    hands: [Ka, Oa Ua, 7a, 8a]
    moves: bid wenz, pass, pass, pass, play Ka, not play Ua, play Oa, play 7a, play 8a
    expect: seat(0).tricks is 1
  A solo with five runners, schwarz:
    options: {max_deals: 1, short: true, doubling: false}
    hands: &five_runners [Oa Ol Oh Ob Ua Aa, Ul Uh Ub Ta Ka 9a, Al Tl Kl 9l Ah Th, Ab Tb Kb 9b Kh 9h]
    moves:
      - bid solo, pass, pass, pass, name acorns
      - &every_trick >-
        play Oa, play Ul, play Al, play Ab, play Ol, play Uh, play Tl, play Tb, play Oh, play Ub, play Kl, play Kb,
        play Ob, play Ta, play 9l, play 9b, play Ua, play Ka, play Ah, play Kh
    payoffs: [360, -120, -120, -120]
  The same as a tout, with one player laying:
    options: {max_deals: 1, short: true, doubling: false, laying: true}
    hands: *five_runners
    moves: [lay, pass, pass, pass, bid solo_tout, pass, pass, pass, name acorns, *every_trick]
    payoffs: [1200, -400, -400, -400]
  A sie is not played out:
    options: {max_deals: 1}
    hands: [Oa Ol Oh Ob Ua Ul Uh Ub]
    moves: bid sie, not bid sie, pass, pass, pass
    payoffs: [1560, -520, -520, -520]
