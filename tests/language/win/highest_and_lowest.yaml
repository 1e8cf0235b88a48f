players: 2
win:
  highest: poker(hand)
  lowest: ace_to_five(hand)  # error[win] "sides"
phases:
  play: [shuffle deck]
