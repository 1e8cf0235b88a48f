players: 2
until: pot > 1)  # error[unclosed-bracket] `)`
phases:
  play: [shuffle deck]
