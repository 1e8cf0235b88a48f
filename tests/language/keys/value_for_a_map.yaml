players: 2
deck: 52  # error[shape]
phases:
  play: [shuffle deck]
