players: 2
each deal: {turns: 0}
phases:
  play:
    - repeat 10 times:
        - for each player:
            - add 1 to turns
            - if turns is 3: [stop repeating]
examples:
  Stop repeating:
    expect: turns is 3
