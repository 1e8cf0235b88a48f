players: 2
phases:
  play:
    - repeat 27 times:
        - deal 1 to each player  # error[deal-too-big] "54 cards"
