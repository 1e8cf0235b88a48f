players: 2
until: chance(1/2)  # error[strategy]
phases:
  play: [shuffle deck]
