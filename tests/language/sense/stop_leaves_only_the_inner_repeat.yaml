players: 2
phases:
  play:
    - repeat while true:  # error[no-end]
        - repeat 2 times: [stop repeating]
