players: 2
until:  # error[syntax] "missing"
phases:
  play: [shuffle deck]
