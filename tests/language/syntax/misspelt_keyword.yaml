players: 2
phases:
  play:
    - deal 2 to each player fase up  # error[syntax] `fase` "Did you mean `face`?"
