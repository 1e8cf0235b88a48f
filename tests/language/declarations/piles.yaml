players: 2
zones:
  boxes: {seen: public, piles: 3}
each deal: {pile.stake: 0}
phases:
  play:
    - deal 2 to first(boxes)
    - for each pile in boxes where pile is empty:
        - add 5 to stake
examples:
  Piles:
    expect: sum(pile.stake for pile in boxes) is 10 and first(boxes).stake is 0
