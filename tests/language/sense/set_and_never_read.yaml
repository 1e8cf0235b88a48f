players: 2
each deal: {turns: 0}  # warning[unused] "nothing reads"
phases:
  play:
    - add 1 to turns
