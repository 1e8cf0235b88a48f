players: 2
phases:
  play:
    - ask dealer: [stay, drop]
strategies:
  odd:
    - stay 3  # error[strategy] "no values"
