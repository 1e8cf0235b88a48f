players: 2
deck: {ranks: 9 10 B Q K A}  # error[deck] `B`
phases:
  play: [shuffle deck]
