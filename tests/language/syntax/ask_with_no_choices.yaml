players: 2
phases:
  play:
    - ask dealer  # error[shape] "no choices"
