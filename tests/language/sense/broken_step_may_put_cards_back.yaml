players: 2
phases:
  play:
    - deal 26 to each player
    - mvoe dealer.hand to deck  # error[unknown-verb]
    - deal 13 to each player
