players: 2
deck:
  jokers: 2
  until: pot is 0  # error[unknown-key] "left margin"
phases:
  play: [shuffle deck]
