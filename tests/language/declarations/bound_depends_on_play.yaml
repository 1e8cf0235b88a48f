players: 2
options:
  cards: {default: 1, to: pot}  # error[not-fixed]
payoff: cards
phases:
  play: [shuffle deck]
