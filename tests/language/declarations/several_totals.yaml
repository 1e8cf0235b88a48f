players: 2
values:
  points: {A: 1 or 11, J Q K: 10, others: number}
phases:
  play: [shuffle deck]
examples:
  Several totals:
    expect: totals((As, Ah, 5d), points) is (7, 17, 27)
