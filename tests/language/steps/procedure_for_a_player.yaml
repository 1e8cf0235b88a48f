players: 2
procedures:
  draw(number):
    - deal number to player
phases:
  play:
    - do draw(2) for dealer
examples:
  Procedure for a player:
    expect: count(dealer.hand) is 2 and left_of(dealer).hand is empty
