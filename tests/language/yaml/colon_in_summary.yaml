players: 2
summary: High card: the best wins  # error[stray-colon] `:`
phases:
  play: [shuffle deck]
