players: 2
payoff: dealer.pot  # error[type] "belongs to the table"
phases:
  play: [shuffle deck]
