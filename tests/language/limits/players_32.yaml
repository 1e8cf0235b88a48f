players: 32
phases: {play: [deal 1 to each player]}
examples:
  Players 32:
    expect: count(deck) is 20
