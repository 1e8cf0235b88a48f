players: 2
Players: 3  # error[repeated-key] "on line 1 and on line 2"
phases:
  play: [shuffle deck]
