players: 2
phases:
  play:
    - if pot > 3 then fold dealer  # error[syntax] `then` "colon"
