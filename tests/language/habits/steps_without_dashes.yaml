players: 2
phases:
  play:
    deal 2 to each player
    shuffle deck  # error[shape] `shuffle` "dash"
