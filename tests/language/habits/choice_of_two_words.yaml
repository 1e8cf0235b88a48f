players: 2
phases:
  play:
    - ask dealer:
        double down:  # error[bad-name] "double_down"
