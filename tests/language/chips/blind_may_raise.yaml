players: 2
betting: {min: 4, max: 4}
win: {highest: 1}
phases:
  play:
    - post 4 from dealer
    - bet from left_of(dealer)
examples:
  A call leaves the blind to act:
    moves: call, raise 8, fold
    payoffs: [-4, 4]
