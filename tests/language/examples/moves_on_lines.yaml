players: 2
phases:
  play:
    - ask each player: [stay, drop]
examples:
  A line each:
    moves: |
      stay
      drop
    expect: dealer chose drop
