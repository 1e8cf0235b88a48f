players: 2
deck: {copies: 19, jokers: 12}
phases:
  play: [shuffle deck]
examples:
  Cards 1000:
    expect: count(deck) is 1000
