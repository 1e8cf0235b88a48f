players: 2
until: top(deck) is K  # error[type] "top(deck).rank"
phases:
  play: [shuffle deck]
