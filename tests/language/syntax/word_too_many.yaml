players: 2
phases:
  play:
    - deal 2 cards to each player  # error[syntax] `cards` "deal NUMBER"
