players: 2
phases:
  play:
    - juggle deck  # error[unknown-verb] "such as `deal`"
