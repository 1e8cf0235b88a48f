players: 2
deck: {without: 2c 2d}
phases:
  play: [shuffle deck]
examples:
  Deck without:
    expect: count(pack) is 50
