players: 2
phases:
  play:
    - swap dealer.hand for top(deck)  # fault[swap]
