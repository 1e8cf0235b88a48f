players: 2
until: pot is 0 andy  # error[syntax] `andy`
phases:
  play: [shuffle deck]
