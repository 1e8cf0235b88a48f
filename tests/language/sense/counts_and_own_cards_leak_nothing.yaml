players: 2
phases:
  play:
    - deal 1 to each player
    - ask each player:
        draw if count(deck) > 0 and As in hand and count(left_of(player).hand where card.shown) is 0:
        pass:
examples:
  Only with the ace:
    hands: [As, Kd]
    moves: draw, not draw
