players: 2
values:
  points: {Z: 1}  # error[value-table] `Z`
payoff: total(hand, points)
phases:
  play: [shuffle deck]
