players: 2
phases:
  play:
    - deal 2 to every player  # error[syntax] `every player` "Write `each player`"
    - deal 2 to everyone  # error[unknown-name] "Write `each player`"
