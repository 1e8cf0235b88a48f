players: 2
win:
  highest: poker hand  # error[syntax] "poker(...)"
phases:
  play: [shuffle deck]
