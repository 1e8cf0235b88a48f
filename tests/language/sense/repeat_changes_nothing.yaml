players: 2
phases:
  play:
    - repeat until deck is empty:  # error[no-end]
        - ask dealer: [pass]
