players: 2
deck: {ranks: 9 J Q K T A}
phases:
  play: [shuffle deck]
examples:
  Own rank order:
    expect: T > K and next_rank(A) is 9
