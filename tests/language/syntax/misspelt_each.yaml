players: 2
phases:
  play:
    - deal 2 to ecah player  # error[syntax] `ecah` "Did you mean `each`?"
