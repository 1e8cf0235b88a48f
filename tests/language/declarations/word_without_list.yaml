players: 2
options:
  scoring: short  # error[option] "one of"
until: scoring is short
phases:
  play: [shuffle deck]
