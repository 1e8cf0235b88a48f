name: Kuhn Poker
summary: The smallest poker there is, with three cards, one each, and a single bet of one chip.
family: poker
players: 2
use: [ante]

deck: {ranks: J Q K, suits: spades}
betting: {min: 1, max: 1, raises: 0}

phases:
  deal:
    - deal 1 to each player
  betting:
    - bet from first(players)

win:
  highest: poker(hand)

rulings:
  betting: If you check and are bet into, you may still call or fold. Nobody may raise.

examples:
  The higher card wins a called bet:
    hands: [Qs, Ks]
    moves: check, bet 1, not raise 2, call
    payoffs: [-2, 2]
  A bluff wins the antes:
    hands: [Js, Ks]
    moves: bet 1, fold
    payoffs: [1, -1]
