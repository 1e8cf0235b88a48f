name: Leduc Poker
summary: Six cards, one each and one on the board. A pair wins, or else the higher card.
family: poker
players: 2
use: [ante]

deck: {ranks: J Q K, suits: spades hearts}

zones:
  board: public

betting:
  min: 2
  max: 2
  raises: 1
  rounds:
    late: {min: 4, max: 4}

worth: poker(hand + board)

phases:
  deal:
    - deal 1 to each player
  first_round:
    - bet from first(players)
  second_round:
    - deal 1 to board
    - bet late from first(players)

win:
  highest: poker(hand + board)

rulings:
  betting: Each round allows one bet and one raise, of 2 chips in the first round and 4 in the second.

examples:
  A pair of jacks beats a king:
    hands: [Js, Ks]
    table: {board: Jh}
    moves: bet 2, raise 4, not raise 6, call, not bet 2, bet 4, call
    payoffs: [9, -9]
  Equal cards share the pot:
    hands: [Qs, Qh]
    moves: check, check, check, check
    payoffs: [0, 0]
