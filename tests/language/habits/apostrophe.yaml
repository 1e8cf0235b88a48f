players: 2
phases:
  play:
    - show dealer's hand  # error[syntax] "dealer.hand"
