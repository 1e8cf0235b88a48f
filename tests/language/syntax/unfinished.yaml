players: 2
phases:
  play:
    - deal 2 to  # error[syntax] "ends too soon"
