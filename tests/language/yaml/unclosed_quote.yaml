players: 2
summary: "High card  # error[unclosed-quote]
phases:
  play: [shuffle deck]
