players: 2
each deal: {leader: none}
phases:
  play:
    - deal 1 to leader  # error[type]
