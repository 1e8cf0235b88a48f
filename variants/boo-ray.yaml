name: Boo Ray
summary: Stay or drop, exchange cards, and take three tricks to win the pot.
family: stay or drop
players: 4-10
use: [ante, tricks]

options:
  penalty: {default: 2, from: 0}
  tricks_to_win: {default: 3, from: 1, to: 5}

stacks: {side pots: false}

zones:
  turned: public
  discards: hidden

define:
  trump: top(turned).suit
  trumps: count(hand where card.suit is trump)
  fair_share: min(5, floor(count(deck) / count(players)))
  trickless: players where tricks is 0

display: {trump: public}
worth: trumps

phases:
  deal:
    - deal 5 to each player
    - deal 1 to turned
    - announce trump
  commit:
    - ask each player at once:
        stay:
        drop:
          - fold player
    - if count(players) < 2:
        - end deal
  exchange:
    - let limit be fair_share
    - ask each player:
        discard 0 to limit cards from hand:
          - move cards to discards
          - deal count(cards) to player
  play:
    - do play_tricks(first(players))
  settle:
    - let broke be trickless where stack < penalty
    - collect penalty from trickless into the main pot because "took no trick"
    - eliminate broke because "could not pay in full"

win:
  among: players where tricks >= tricks_to_win
  highest: tricks
  ties: pot stays

until: winners is not empty

wording:
  settle:
    if penalty > 0: Everyone who stayed and took no trick puts {penalty} chips into the pot.
    else: remove

strategies:
  sensible:
    - stay if trumps + count(hand where card.rank is A) / 2 >= 2
    - stay if trumps > 0 and chance(1/3)
    - drop
    - discard hand where card.suit is not trump and card.rank < K
    - play offered with highest (card.suit is trump, card.rank) if trick is empty
    - play offered where strength(card) > strength(winning) with lowest strength(card)
    - play offered with lowest (card.suit is trump, card.rank)

rulings:
  ante: You ante once a game, not again at a new deal.
  commit: If just one player stays, they take the pot. If nobody stays, the pot stays and the deal passes.
  exchange: >-
    The most that each may exchange is fixed before anyone draws: the cards in the deck divided by the players
    who stayed, rounded down, and at most 5. With ten players that is none.
  settle:
    if penalty > 0: >-
      Penalties go into this deal's pot, before it is won. If you cannot pay the whole penalty, you pay what you have
      and are dealt in no more.
  win:
    if tricks_to_win < 3: You need more tricks than anyone else. So 2-1-1-1 wins, but 2-2-1 does not.
    else: You need more tricks than anyone else, and at least {tricks_to_win}.

examples:
  A lone stayer takes the pot:
    moves: drop, stay, drop, drop
    payoffs: [-1, 3, -1, -1]
  If nobody stays the deal passes, with no new ante:
    moves:
      - drop, drop, drop, drop
      - 0 stay, 1 drop, 2 drop, 3 drop
    payoffs: [3, -1, -1, -1]
    expect: [deal_number is 2, dealer is seat(0)]
  You must follow suit but need not trump, and no trick costs the penalty:
    hands: [As Ks Qs Ad Kd, 2s 3c 4c 5c 2h]
    table: {turned: 9h}
    moves:
      - stay, stay, drop, drop, discard, discard
      - play As, not play 2h, play 2s
      - play Ks, play 3c, play Qs, play 4c, play Ad, play 5c, play Kd, play 2h
    payoffs: [3, -1, -1, -1]
    expect: [seat(0).tricks is 4, seat(1).tricks is 1]
  The penalty goes into the pot before it is won:
    hands: [Ah Kh Qh Jh Th, 2c 3c 4c 5c 6c]
    table: {turned: 9h}
    moves:
      - stay, stay, drop, drop, discard, discard
      - play Ah, play 2c, play Kh, play 3c, play Qh, play 4c, play Jh, play 5c
    payoffs: [5, -3, -1, -1]
  With 2-2-1 the pot stays:
    hands: [As Ks 2d 3d 2c, 2s 3s Ad Kd 3c, 4s 5s 4d 5d Ac]
    table: {turned: 9h}
    options: {tricks_to_win: 2}
    moves:
      - stay, stay, stay, drop, discard, discard, discard
      - play As, play 2s, play 4s, play Ks, play 3s, play 5s
      - play 2d, play Ad, play 4d, play Kd, play 5d, play 3d
      - play 3c, play Ac, play 2c
    expect: [deal_number is 2, pot is 4]
  2-1-1-1 wins nothing:
    hands: [any, any, any, any]
    given: {0.tricks: 2, 1.tricks: 1, 2.tricks: 1, 3.tricks: 1}
    pot: 4
    awards: [0, 0, 0, 0]
  2-1-1-1 wins where two tricks are enough:
    options: {tricks_to_win: 2}
    hands: [any, any, any, any]
    given: {0.tricks: 2, 1.tricks: 1, 2.tricks: 1, 3.tricks: 1}
    pot: 4
    awards: [4, 0, 0, 0]
  Ten players who all stay exchange nothing:
    players: 10
    hands: [As]
    moves:
      - stay, stay, stay, stay, stay, stay, stay, stay, stay, stay
      - not discard As
    to act: [0]
  You draw as many as you discard:
    deck: As 2c 2d 2h Ks 3c 3d 3h Qs 4c 4d 4h Js 5c 5d 5h Ts 6c 6d 6h 9h 7s 8s
    moves: stay, stay, drop, drop, discard Ts Js
    expect: [seat(0).hand is As + Ks + Qs + 7s + 8s]
