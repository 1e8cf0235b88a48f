players: 2
options: {limit: 3}
phases:
  play:
    - set limit to 4  # error[not-settable]
