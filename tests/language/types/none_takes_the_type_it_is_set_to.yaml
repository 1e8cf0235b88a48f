players: 2
each deal: {leader: none, seen: empty}
phases:
  play:
    - set leader to dealer
    - add top(deck) to seen
examples:
  None takes the type it is set to:
    expect: leader is dealer and count(seen) is 1
