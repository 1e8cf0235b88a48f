players: 2
options:
  cards: {default: 9, from: 1, to: 5}  # error[option] "from 1 to 5"
payoff: cards
phases:
  play: [shuffle deck]
