players: 2
phases:
  play:
    - ask dealer:
      stay:  # error[shape] "not indented"
