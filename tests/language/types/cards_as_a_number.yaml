players: 2
phases:
  play:
    - collect dealer.hand from dealer  # error[type] "count(dealer.hand)"
