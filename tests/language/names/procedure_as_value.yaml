players: 2
procedures:
  draw: [deal 1 to dealer]
until: draw  # error[unknown-name] "do draw"
phases:
  play: [shuffle deck]
