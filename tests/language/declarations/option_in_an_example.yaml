players: 2
options: {cards: 1}
phases:
  play:
    - deal cards to dealer
examples:
  Three:
    options: {cards: 3}
    expect: count(dealer.hand) is 3
