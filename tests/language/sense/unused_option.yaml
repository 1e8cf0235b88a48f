players: 2
options: {limit: 3}  # warning[unused]
phases:
  play: [shuffle deck]
