players: 2
options:
  rake: 0,5  # error[decimal-comma] `0,5`
payoff: rake
phases:
  play: [shuffle deck]
