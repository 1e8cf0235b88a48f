players: 2
win:
  highest: poker(hand)
  ties: shared  # error[setting] "Did you mean `share`?"
phases:
  play: [shuffle deck]
