players: 2
options:
  cards: {from: 1}  # error[option]
payoff: cards
phases:
  play: [shuffle deck]
