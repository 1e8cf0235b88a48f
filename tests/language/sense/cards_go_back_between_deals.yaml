players: 2
phases:
  play:
    - deal 26 to each player
    - move dealer.hand to deck
    - deal 13 to each player
examples:
  Cards go back between deals:
    expect: deck is empty
