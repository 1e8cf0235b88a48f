players: 2
phases:
    play: [shuffle deck]
  more: [shuffle deck]  # error[bad-indent]
