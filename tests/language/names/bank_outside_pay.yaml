players: 2
phases:
  play:
    - award 1 to bank  # error[misplaced] "`pay`"
