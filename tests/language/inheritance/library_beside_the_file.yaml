players: 2
use: [toll]
phases:
  play: [shuffle deck]
examples:
  Its phase runs:
    payoffs: [0, -1]
