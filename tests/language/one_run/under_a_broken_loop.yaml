players: 2
phases:
  play:
    - for each one inn deck:  # error[syntax] `inn`
        - show one
        - move one to daeler  # error[unknown-name]
