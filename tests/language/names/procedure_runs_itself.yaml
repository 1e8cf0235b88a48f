players: 2
procedures:
  again:
    - do again  # error[recursion]
phases:
  play:
    - do again
