players: 2
payoff:
  if folded: 0
  else: hearts  # error[type] `hearts`
phases:
  play: [shuffle deck]
