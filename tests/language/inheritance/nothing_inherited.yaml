players: 2
payoff: inherited + 1  # error[inherited]
phases:
  play: [shuffle deck]
