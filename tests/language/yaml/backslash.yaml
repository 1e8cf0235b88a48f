players: 2
summary: "high\low"  # error[bad-escape]
phases:
  play: [shuffle deck]
