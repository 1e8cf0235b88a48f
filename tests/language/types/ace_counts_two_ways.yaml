players: 2
values:
  points: {A: 1 or 11, others: 10}
payoff: total(hand, points)  # error[several-values]
phases:
  play: [shuffle deck]
