players: 2
values:
  points: {A: 1/9999999999, others: 1/9999999998}  # error[limit]
payoff: total(hand, points)
phases:
  play: [shuffle deck]
