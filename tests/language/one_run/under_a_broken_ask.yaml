players: 2
phases:
  play:
    - ask each player at onse:  # error[syntax]
        stay:
          - show hnad  # error[unknown-name]
