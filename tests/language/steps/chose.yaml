players: 2
phases:
  play:
    - ask each player: [stay, drop]
examples:
  One of each:
    moves: stay, drop
    expect: [seat(0) chose stay, anybody chose drop, not everybody chose drop, not nobody chose stay]
