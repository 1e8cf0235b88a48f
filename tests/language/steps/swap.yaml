players: 2
phases:
  play:
    - deal 1 to each player
    - swap dealer.hand for left_of(dealer).hand
examples:
  The cards change places:
    hands: [As, Kd]
    expect: As in dealer.hand
