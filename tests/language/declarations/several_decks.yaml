players: 2
deck: {ranks: 9 J Q K T A, copies: 2}
phases:
  play: [shuffle deck]
examples:
  Several decks:
    expect: count(pack) is 48 and count(distinct(pack)) is 24 and count(pack where card is As) is 2
