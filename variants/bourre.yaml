name: Bourré
summary: Boo Ray as Louisiana plays it. You must trump and must beat, and if you take no trick you match the pot.
extends: boo-ray
players: 2-8
use: [strict-tricks, matching-the-pot]

options:
  ante: {default: 1, from: 1}
  tricks_to_win: {default: 1, from: 1, to: 3}
  penalty: remove
  ace_binds_dealer: true

each game:
  player.excused: false
each deal:
  trump_card: none

define:
  trump: trump_card.suit
  fair_share: remove
  bound_by_ace: ace_binds_dealer and trump_card.rank is A
  may_drop: player is not dealer or (count(players) > 1 and not bound_by_ace)
  bourred: trickless where player not in winners
  tied: players with highest tricks

phases:
  ante:
    - collect ante from each player where not excused because "as an ante"
    - for each player:
        - set excused to false
  deal:
    - deal 4 to each player
    - deal 1 to each player where player is not dealer
    - deal 1 to turned
    - set trump_card to top(turned)
    - move turned to dealer
    - announce trump
    - do fix_price
  commit:
    - ask each player:
        stay:
        drop if may_drop:
          - fold player
    - if count(players) is 1:
        - end deal
  exchange:
    - ask each player:
        discard 0 to 5 cards from hand:
          - if count(deck) < count(cards):
              - move discards to deck
              - shuffle deck
          - move cards to discards
          - deal count(cards) to player
  settle: remove
  split after win:
    - if winners is empty:
        - for each player in tied:
            - set excused to true
        - if last_deal:
            - award pot to tied because "tied in the last deal"
  penalty after win:
    - if not last_deal:
        - for each player in bourred:
            - set excused to true
        - do match_pot(bourred) because "took no trick"

until: pot is 0

wording:
  excused: you are excused from the ante
  tied: the players with the most tricks
  bourred: If you stay, take no trick and do not win, you are bourréd.

rulings:
  ante: Everyone antes for each deal, except those who have just matched the pot or tied for it.
  deal: The dealer's fifth card shows trump, and belongs to the dealer's hand like any other.
  commit:
    always: Everyone declares in turn before anyone draws. If just one player stays, they take the pot.
  exchange: If the deck is too short for your draw, the earlier discards are shuffled into it first, but not yours.
  may_follow: >-
    If you cannot follow suit you must trump, even under a higher trump. Nothing binds the lead, not even a sure win.
  win:
    - if tricks_to_win < 3: The most tricks take the pot, so 2-1-1-1 wins.
    - After a tie the pot stays.
  penalty: What the bourréd pay makes the next pot. The game ends when a pot is won and nobody is bourréd.
  last_deal: In the last deal nobody matches the pot, and those who tie share it.

examples:
  The dealer's fifth card shows trump, and players declare in turn:
    players: 2
    deck: 2c 3c 4c 5c 6c 7c 8c 9c Tc 9h
    moves: stay
    to act: [1]
    expect: [trump is hearts, 9h in dealer.hand, count(dealer.hand) is 5]
  A dealer who turns up an ace must stay:
    players: 2
    table: {turned: Ah}
    moves: stay, not drop
  The dealer takes the pot if the others drop:
    players: 3
    moves: drop, drop, not drop, stay
    payoffs: [-1, -1, 2]
  You must beat, must trump and must overtrump:
    hands: [9s 2d 3d 4d 5d, Ks 2s 6d 7d 8d, 5h 2c 3c 4c 5c, 2h 6c 7c 8c]
    table: {turned: 9h}
    moves:
      - stay, stay, stay, stay, discard, discard, discard, discard
      - play 9s, not play 2s, play Ks, not play 2c, play 5h, not play 2h, play 9h
    expect: [seat(3).tricks is 1]
  With no trick you match the pot, and skip the next ante:
    hands: [Ah Kh Qh Jh Th, 2c 3c 4c 5c 6c, any]
    table: {turned: 9h}
    moves:
      - stay, stay, drop, discard, discard
      - play Ah, play 2c, play Kh, play 3c, play Qh, play 4c, play Jh, play 5c, play Th, play 6c
    expect: [pot is 5, seat(0).net is 1, seat(1).net is -4, seat(2).net is -2]
  The penalty stops at the cap:
    options: {ante: 5, cap: 8}
    hands: [Ah Kh Qh Jh Th, 2c 3c 4c 5c 6c, any]
    table: {turned: 9h}
    moves:
      - stay, stay, drop, discard, discard
      - play Ah, play 2c, play Kh, play 3c, play Qh, play 4c, play Jh, play 5c, play Th, play 6c
    expect: [seat(1).net is -13]
  After 2-2-1 the pot stays, and those who tied skip the ante:
    hands: [As Ks 2d 3d 2c, 2s 3s Ad Kd 3c, 4s 5s 4d 5d Ac, any]
    table: {turned: 9h}
    moves:
      - stay, stay, stay, drop, discard, discard, discard
      - play As, play 2s, play 4s, play Ks, play 3s, play 5s
      - play 2d, play Ad, play 4d, play Kd, play 5d, play 3d
      - play 3c, play Ac, play 2c
    expect: [pot is 6, seat(0).net is -1, seat(1).net is -1, seat(2).net is -2]
  In the last deal those who tie share:
    options: {max_deals: 1}
    hands: [As Ks 2d 3d 2c, 2s 3s Ad Kd 3c, 4s 5s 4d 5d Ac, any]
    table: {turned: 9h}
    moves:
      - stay, stay, stay, drop, discard, discard, discard
      - play As, play 2s, play 4s, play Ks, play 3s, play 5s
      - play 2d, play Ad, play 4d, play Kd, play 5d, play 3d
      - play 3c, play Ac, play 2c
    payoffs: [1, 1, -1, -1]
  2-1-1-1 wins:
    hands: [any, any, any, any]
    given: {0.tricks: 2, 1.tricks: 1, 2.tricks: 1, 3.tricks: 1}
    pot: 4
    awards: [4, 0, 0, 0]
  A short deck is filled with the earlier discards:
    players: 8
    hands: [2c 3c 4c 5c 6c, 2d 3d 4d 5d 6d, 2s 3s 4s 5s 6s]
    moves:
      - stay, stay, stay, stay, stay, stay, stay, stay
      - discard 2c 3c 4c 5c 6c, discard 2d 3d 4d 5d 6d, discard 2s 3s 4s 5s 6s
    expect: [count(deck) is 7, 2s in discards, count(seat(2).hand) is 5]
