players: 2
phases:
  play:
    - reveal dealer.hand  # error[unknown-verb] "show CARDS"
