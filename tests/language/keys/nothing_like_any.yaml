players: 2
colour: green  # error[unknown-key] "cardnight schema"
phases:
  play: [shuffle deck]
