players: 2
values:
  points: {A: 1, J Q: 10, others: number}  # error[value-table] "king"
payoff: total(hand, points)
phases:
  play: [shuffle deck]
