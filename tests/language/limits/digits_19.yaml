players: 2
payoff: 1000000000000000000  # error[limit]
phases:
  play: [shuffle deck]
