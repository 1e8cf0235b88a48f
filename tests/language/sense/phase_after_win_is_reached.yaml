players: 2
phases:
  play: [end deal]
  toll after win: [pay 1 from dealer to bank]
examples:
  Phase after win is reached:
    expect: dealer.net is -1
