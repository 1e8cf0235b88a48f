players: 2
phases:
  play:
    - ask dealer:  # fault[no-move]
        play card from hand:
