players: 2
zones: {board: public}
display: {board: public}  # error[display]
phases:
  play:
    - deal 1 to board
