players: 2
each deal: {gone: 0}
phases:
  play:
    - let before be count(deck)
    - deal 2 to each player
    - set gone to before - count(deck)
examples:
  Let keeps its value:
    expect: gone is 4
