players: 2
until: xyzzy  # error[unknown-name] "declare it"
phases:
  play: [shuffle deck]
