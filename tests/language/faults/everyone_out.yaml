players: 2
phases:
  play:
    - eliminate players  # fault[everyone-out]
