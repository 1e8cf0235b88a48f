players: 2
phases:
  play:
    - ask each player at once: [stay, drop]
examples:
  Either may go first:
    moves: 1 stay
    to act: [0]
