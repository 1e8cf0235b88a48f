players: 2
phases:
  play:
    - show hand  # error[unbound] `hand`
