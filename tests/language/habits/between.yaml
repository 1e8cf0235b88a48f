players: 2
until: 1 < pot < 5  # error[syntax] "two values"
phases:
  play: [shuffle deck]
