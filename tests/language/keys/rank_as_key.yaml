players: 2
values:
  points: {2: 2, others: 0}
phases:
  play: [shuffle deck]
examples:
  Rank as key:
    expect: total(pack, points) is 8
