players: 2
phases:
  play:
    - deal 2 each to players  # error[syntax] `each` "deal NUMBER"
