players: 2
options: {short: yes}
phases:
  play:
    - if short: [end deal]
  more: [deal 1 to dealer]
examples:
  Phase skipped by an option:
    expect: dealer.hand is empty
