name: Iron Cross
summary: Five shared cards form a cross and come up one at a time. Use your own cards with either its row or its column.
notes: Also called Criss-Cross.
family: poker
players: 2-9
use: [ante, limit-betting]

options:
  hand_size: {default: 5, from: 2, to: 5}
  center_wild: false

zones:
  row: public
  column: public
  center: public

define:
  wilds: pack where center_wild and center is not empty and card.rank is top(center).rank
  with_row: poker(hand + row + center, wilds)
  with_column: poker(hand + column + center, wilds)
  best_hand: max(with_row, with_column)

worth: best_hand

phases:
  deal:
    - deal hand_size to each player
    - bet from first(players)
  arms:
    - repeat 2 times:
        - deal 1 to column
        - bet from first(players)
        - deal 1 to row
        - bet from first(players)
  middle:
    - deal 1 to center
    - bet from first(players)

win:
  highest: best_hand

strategies:
  sensible:
    - raise if category(best_hand) >= full_house
    - bet max_bet if category(best_hand) >= three_of_a_kind
    - check
    - call if category(best_hand) >= two_pair or center is empty and (category(best_hand) is pair or to_call * 6 <= pot)
    - fold

rulings:
  arms: The arms come up clockwise from the top and the center last. Each card is dealt when its turn comes.
  best_hand:
    always: You may use any number of your own cards, but never mix the row with the column.

examples:
  The row and the column do not mix:
    hands: [As Ks Qs 2d 3c, 9h 9d 4c 5d Jh]
    table: {row: 7s 8d, column: 6s Kd, center: 9c}
    pot: 10
    awards: [0, 10]
  The center belongs to both:
    hands: [As Ks Qs 2d 3c, 9h 9d 4c 5d Jh]
    table: {row: 7c 8d, column: 6s Kd, center: 9s}
    pot: 10
    awards: [10, 0]
  A wild center makes its whole rank wild:
    options: {center_wild: true}
    hands: [As Ks Qs 2d 3c, 9h 9d 4c 5d Jh]
    table: {row: Jc 8d, column: 6s Kd, center: 9s}
    pot: 10
    awards: [0, 10]
  There are six rounds of betting, and the center comes last:
    moves: check, check, check, check, check, check, check, check, check, check, bet 1, fold
    table: {column: 2c 4c, row: 3c 5c, center: 6c}
    payoffs: [1, -1]
