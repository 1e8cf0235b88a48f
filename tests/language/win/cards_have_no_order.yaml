players: 2
win:
  highest: hand  # error[type]
phases:
  play: [shuffle deck]
