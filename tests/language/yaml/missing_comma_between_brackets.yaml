players: 2
use: ["ante" "wagers"]  # error[bad-yaml]
phases:
  play: [shuffle deck]
