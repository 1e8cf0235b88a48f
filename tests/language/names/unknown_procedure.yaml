players: 2
procedures:
  draw: [deal 1 to dealer]
phases:
  play:
    - do drwa  # error[unknown-name] "Did you mean `draw`?"
