players: 2
phases:
  play: [shuffle deck]
examples:
  Typo:
    hands: [Ax, Kd]  # error[example] `Ax`
    payoffs: [0, 0]
