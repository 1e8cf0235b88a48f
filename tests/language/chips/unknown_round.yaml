players: 2
use: [limit-betting]
phases:
  play:
    - bet late from dealer  # error[unknown-name] `late`
