players: 2
each deal:
  plyer.score: 0  # error[bad-name] `plyer`
phases:
  play: [shuffle deck]
