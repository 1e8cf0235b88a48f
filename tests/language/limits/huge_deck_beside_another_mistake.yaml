players: 2
deck: {copies: 99999999999}
colour: green  # error[unknown-key]
phases:
  play: [shuffle deck]
