players: 2
until: top(deck).suit > first(deck).rank  # error[type] "order"
phases:
  play: [shuffle deck]
