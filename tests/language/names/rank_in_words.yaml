players: 2
phases:
  play:
    - show deck where card.rank is king  # error[unknown-name] "Write `K`"
