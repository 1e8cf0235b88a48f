players: 3
until: deal_number is 2
next dealer: right_of(dealer)
phases:
  play: [shuffle deck]
examples:
  Next dealer:
    expect: dealer is seat(1)
