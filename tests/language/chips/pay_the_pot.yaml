players: 2
phases:
  play:
    - pay 1 from dealer to pot  # error[misplaced] "collect"
