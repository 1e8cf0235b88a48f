players: 2
phases:
  play:
    - ask dealer:
        trade 2 mine from hand, 2 more from hand:  # error[choice]
