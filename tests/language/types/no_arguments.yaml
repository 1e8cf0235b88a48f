players: 2
define:
  double(n): 2 * n
payoff: double  # error[arguments] "with no values"
phases:
  play: [shuffle deck]
