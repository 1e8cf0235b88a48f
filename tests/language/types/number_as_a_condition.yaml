players: 2
until: pot  # error[type] "pot > 0"
phases:
  play: [shuffle deck]
