players: 2
phases:
  play:
    - show card  # error[unbound]
