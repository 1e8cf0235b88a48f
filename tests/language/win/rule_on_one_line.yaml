players: 2
win: highest poker(hand)  # error[win]
phases:
  play: [shuffle deck]
