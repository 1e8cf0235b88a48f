players: 2
phases:
  play:
    - deal 2 cards to each player  # error[syntax] "`cards` is not needed"
    - collect $1 from each player  # error[syntax] `$`
