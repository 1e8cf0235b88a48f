players: 2
phases:
  play: [shuffle deck]
examples:
  Digits 18:
    expect: 999999999999999999 > 0
