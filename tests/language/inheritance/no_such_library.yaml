players: 2
use: [antee]  # error[missing-file] `antee`
phases:
  play: [shuffle deck]
