players: 2
phases:
  play:
    - dael 2 to each player  # error[unknown-verb] `dael` "Did you mean `deal`?"
