players: 2
zones: {table: public}
phases:
  play:
    - deal 3 to dealer
    - ask dealer:
        lay 2 to 3 cards of one rank from hand:
          - move cards to table
        pass:
examples:
  Only a set:
    deck: 7s 7d Kh
    moves: not lay 7s Kh, not lay 7s, lay 7s 7d
    expect: count(table) is 2
