players: 2
until: top(deck).rank in [J, Q]  # error[syntax] `[` "round brackets"
phases:
  play: [shuffle deck]
