players: 2
phases:
  play:
    - ask each player:
        - deal 1 to player  # error[shape] "This is a step"
