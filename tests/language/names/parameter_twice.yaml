players: 2
define:
  twice(n, n): n + n  # error[name-taken]
payoff: twice(1, 2)
phases:
  play: [shuffle deck]
