players: 2
deck: {copies: 19, jokers: 13}  # error[limit]
phases:
  play: [shuffle deck]
