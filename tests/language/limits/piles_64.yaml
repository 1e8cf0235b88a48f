players: 2
zones: {boxes: {seen: public, piles: 64}}
phases:
  play: [shuffle deck]
examples:
  Piles 64:
    expect: count(boxes) is 64
