players: 2
phases:
  play:
    - collect 1/2 from dealer  # fault[bad-number] "floor"
