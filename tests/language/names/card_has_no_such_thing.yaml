players: 2
phases:
  play:
    - show deck where card.siut is hearts  # error[unknown-name] `siut`
