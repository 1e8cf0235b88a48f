players: 2
phases:
  play:
    - ask each player: [stay, drop]
    - repeat until everybody chose stay: [fold dealer]
examples:
  The one who dropped goes out:
    moves: stay, drop
    expect: dealer.folded
