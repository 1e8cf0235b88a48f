players: 2
payoff: count(hand, deck)  # error[arguments] "with 2 values"
phases:
  play: [shuffle deck]
