players: 2
betting: {min: 4, max: 4}
win: {highest: 1}
phases:
  play:
    - post 1 from dealer
    - bet from left_of(dealer)
examples:
  A call ends the round:
    moves: call
    payoffs: [0, 0]
