players: 2
phases:
  play:
    - ask dealer:
        yes:
        no:
        on:
examples:
  No:
    moves: no
    expect: dealer chose no
