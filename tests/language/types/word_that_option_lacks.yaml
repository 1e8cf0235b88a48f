players: 2
options:
  scoring: {default: short, one of: [short, long]}
until: scoring is lnog  # error[unknown-name] "Did you mean `long`?"
phases:
  play: [shuffle deck]
