players: 2
phases:
  play: [shuffle deck]
examples:
  Groups compare in order:
    expect: (1, K) < (2, 3) and (1, K) > (1, Q)
