players: 2
phases:
  play:
    - collect 1 from each player
    - end deal won by dealer
examples:
  The dealer takes the pot:
    payoffs: [-1, 1]
