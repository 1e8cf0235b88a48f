players: 2
phases:
  play:
    - let size be 2 +  # error[syntax]
    - deal size to dealer
