players: 2
options: {cards_each: 2}
phases:
  play:
    - deal cards_eahc to dealer  # error[unknown-name]
