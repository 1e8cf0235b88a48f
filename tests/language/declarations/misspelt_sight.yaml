players: 2
zones:
  board: pubilc  # error[zone] "Did you mean `public`?"
phases:
  play:
    - deal 1 to board
