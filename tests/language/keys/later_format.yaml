players: 2
format: 2  # error[format]
phases:
  play: [shuffle deck]
