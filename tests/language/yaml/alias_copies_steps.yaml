players: 2
phases:
  first: &round
    - deal 1 to each player
  second: *round
examples:
  Alias copies steps:
    expect: count(dealer.hand) is 2
