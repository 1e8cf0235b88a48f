players: 2
define:
  odd: not even
  even: not odd  # error[recursion] "odd -> even -> odd"
until: odd
phases:
  play: [shuffle deck]
