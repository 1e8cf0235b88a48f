players: 2
phases:
  play:
    - collect 3 from dealer
    - award pot to players
examples:
  To the left of the dealer:
    payoffs: [2, -2]
