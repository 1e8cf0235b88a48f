players: 2
phases:
  play:
    - add 1 to pot  # error[not-settable] "Chips cannot be made"
