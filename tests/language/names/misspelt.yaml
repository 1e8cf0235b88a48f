players: 2
phases:
  play:
    - show dealer.hnad  # error[unknown-name] `hnad` "Did you mean `hand`?"
