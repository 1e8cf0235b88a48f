players: 2
procedures:
  leave:
    - stop repeating  # error[misplaced]
phases:
  play:
    - repeat 2 times: [do leave]
