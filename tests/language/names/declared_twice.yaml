players: 2
options: {limit: 3}
define:
  limit: 4  # error[name-taken]
payoff: limit
phases:
  play: [shuffle deck]
