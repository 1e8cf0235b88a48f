players: 2
procedures:
  draw: [deal 1 to dealer]
phases:
  play:
    - repeat until deck is empty: [do draw]
examples:
  Repeat changed by a procedure:
    expect: count(dealer.hand) is 52
