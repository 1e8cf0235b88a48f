players: 2
phases:
  play: [shuffle deck]
examples:
  Otherwise:
    expect: (winners otherwise players) is players
