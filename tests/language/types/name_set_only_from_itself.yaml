players: 2
each deal: {leader: none}
phases:
  play:
    - set leader to left_of(leader)  # error[type]
