players: 2
until: poker(deck) > ace_to_five(deck)  # error[type] "cannot be compared"
phases:
  play: [shuffle deck]
