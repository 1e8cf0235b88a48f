players: 2
zones: {boxes: {seen: public, piles: 65}}  # error[zone]
payoff: count(boxes)
phases:
  play: [shuffle deck]
