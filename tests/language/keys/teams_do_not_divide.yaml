players: 2
teams: 3  # error[teams]
phases:
  play: [shuffle deck]
