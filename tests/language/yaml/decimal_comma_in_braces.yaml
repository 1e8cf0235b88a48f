players: 2
values:
  points: {J: 0,5, others: 1}  # error[decimal-comma] `0,5` "0.5"
payoff: total(hand, points)
phases:
  play: [shuffle deck]
