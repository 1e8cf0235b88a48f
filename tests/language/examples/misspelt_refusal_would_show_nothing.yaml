players: 2
phases:
  play:
    - ask dealer: [stay, drop]
examples:
  Typo:
    moves: not stya  # error[unknown-name] `stya`
