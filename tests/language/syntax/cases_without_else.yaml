players: 2
payoff:
  if folded: 0  # error[cases]
phases:
  play: [shuffle deck]
