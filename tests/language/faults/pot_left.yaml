players: 2
phases:
  play: [collect 1 from each player]  # fault[pot-left]
