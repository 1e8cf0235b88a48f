players: 2
deck: {jokers: 1}
win: {highest: poker(hand)}
phases:
  play: [shuffle deck]
examples:
  A joker makes a pair:
    hands: [Jk 3d, Ah Kd]
    pot: 2
    awards: [2, 0]
