players: 2
phases:
  play:
    - deal #2 to each player  # error[stray-hash] `#`
