players: 2
until: pot = 0  # error[syntax] `=` "Write `is`"
phases:
  play: [shuffle deck]
