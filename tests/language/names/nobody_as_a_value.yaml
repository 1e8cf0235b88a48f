players: 2
until: winners is nobody  # error[misplaced] "chose"
phases:
  play: [shuffle deck]
