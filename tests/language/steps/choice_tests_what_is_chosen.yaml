players: 2
phases:
  play:
    - ask dealer:
        bid amount from 1 to 5 if amount is not 3:
examples:
  Not three:
    moves: not bid 3, not bid 6, bid 4
    to act: []
