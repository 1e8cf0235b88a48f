players: 2
phases:
  play:
    - pay 3 from dealer to bank
examples:
  Only the dealer pays:
    payoffs: [0, -3]
