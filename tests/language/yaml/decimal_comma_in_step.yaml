players: 2
phases:
  play:
    - collect 0,5 from dealer  # error[decimal-comma] `,`
