players: 2-8
phases:
  play:
    - deal 7 to each player  # error[deal-too-big] "at most 7 players"
