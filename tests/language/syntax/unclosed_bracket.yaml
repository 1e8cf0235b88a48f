players: 2
until: count(players > 1  # error[unclosed-bracket]
phases:
  play: [shuffle deck]
