players: 2
summary: *wild  # error[bad-alias]
phases:
  play: [shuffle deck]
