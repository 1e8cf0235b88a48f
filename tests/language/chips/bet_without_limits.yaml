players: 2
phases:
  play:
    - bet from dealer  # error[missing-key] "limit-betting"
