players: 2
each deal: {leader: none}
phases:
  order up:  # error[bad-name]
    - set leader to dealer
  play:
    - deal 1 to leader
