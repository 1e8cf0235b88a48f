players: 2
options: {größe: 2, ставка: 1}
phases:
  play:
    - deal GRÖßE + ставка to dealer
examples:
  Other scripts:
    expect: count(dealer.hand) is 3
