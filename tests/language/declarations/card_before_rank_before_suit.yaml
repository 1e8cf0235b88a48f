players: 2
values:
  points: {Qs: 13, Q: 2, spades: 1, others: 0}
phases:
  play: [shuffle deck]
examples:
  Card before rank before suit:
    expect: Qs.points is 13 and Qh.points is 2 and 2s.points is 1 and 2h.points is 0
