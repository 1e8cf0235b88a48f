players: 2
use: [ante  # error[unclosed-bracket] `[`
phases:
  play: [shuffle deck]
