players: 3
use: [limit-betting]
win: {highest: poker(hand)}
phases:
  play: [bet from dealer]
examples:
  The short stack wins only what it matched:
    hands: [As, Ks, Qs]
    paid: [1, 3, 3]
    pot: 7
    awards: [3, 4, 0]
