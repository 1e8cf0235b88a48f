players: 2
deck: {jokres: 2}  # error[unknown-key] `jokres`
phases:
  play: [shuffle deck]
