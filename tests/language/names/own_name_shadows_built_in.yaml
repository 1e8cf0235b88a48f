players: 2
define: {pair: 2}
phases:
  play: [shuffle deck]
examples:
  Own name shadows built in:
    expect: pair + 1 is 3
