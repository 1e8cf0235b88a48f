players: 2
each deal: {way: 0}
phases:
  play:
    - if pot > 0: [set way to 1]
    - else if pot is 0: [set way to 2]
    - else: [set way to 3]
examples:
  Else if:
    expect: way is 2
