players: 2
zones:
  board: private  # error[zone] "player.board"
phases:
  play:
    - deal 1 to board
