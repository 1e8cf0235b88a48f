players: 2
phases:
  play: [shuffle deck]
examples:
  Idle:  # error[example]
    players: 2
