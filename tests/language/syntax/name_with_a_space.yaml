players: 2
define:
  best card: 1  # error[bad-name] `best card` "best_card"
phases:
  play: [shuffle deck]
