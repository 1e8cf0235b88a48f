players: 2
phases:
  play:
    - ask winners:
        quit: [end deal]
    - deal 1 to dealer
examples:
  Nobody may be asked:
    expect: count(dealer.hand) is 1
