players: 2
each deal: {leader: none}
phases:
  play:
    - set leader to daeler  # error[unknown-name]
    - deal 1 to leader
