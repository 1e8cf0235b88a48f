players: 2
phases:
  play:
    - ask each player: [stay, drop]
examples:
  Typo:
    moves: stay, 1 dorp  # error[unknown-name] `dorp`
    payoffs: [0, 0]
