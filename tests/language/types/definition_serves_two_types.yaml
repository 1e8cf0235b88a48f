players: 2
define:
  same(one, other): one is other
phases:
  play: [shuffle deck]
examples:
  Definition serves two types:
    expect: same(1, 1) and not same(hearts, clubs)
