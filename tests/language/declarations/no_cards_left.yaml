players: 2
deck: {ranks: A, suits: spades, without: As}  # error[deck] "no cards"
phases:
  play: [shuffle deck]
