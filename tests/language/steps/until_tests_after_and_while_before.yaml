players: 2
each deal: {turns: 0}
phases:
  play:
    - repeat until turns >= 0: [add 1 to turns]
    - repeat while turns < 0: [add 10 to turns]
examples:
  Until tests after and while before:
    expect: turns is 1
