players: 2
until: [pot is 0]  # error[shape]
phases:
  play: [shuffle deck]
