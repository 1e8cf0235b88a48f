players: 2
phases:
  play:
    - deal 26 to each player
examples:
  Deal just fits:
    expect: deck is empty
