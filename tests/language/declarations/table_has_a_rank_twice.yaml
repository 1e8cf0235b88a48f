players: 2
values:
  points: {T: 1, 10: 2, others: 0}  # error[repeated-key]
payoff: total(hand, points)
phases:
  play: [shuffle deck]
