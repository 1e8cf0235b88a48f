players: 2
deck: {ranks: T 10 J}  # error[deck] `10`
phases:
  play: [shuffle deck]
