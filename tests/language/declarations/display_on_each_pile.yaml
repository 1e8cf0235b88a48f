players: 2
zones: {player.boxes: {seen: public, piles: 2}}
define:
  size(cards): count(cards) + count(hand)
  double(number): 2 * number  # error[type]
display: {size: public, double: public}
phases:
  play:
    - for each player:
        - deal 1 to first(boxes)
