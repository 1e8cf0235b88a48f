players: 2
next dealer: winners  # error[type] "first(...)"
phases:
  play: [shuffle deck]
