extends: parents/draw.yaml
choices:
  hit if inherited and pot is 0:
examples:
  Its steps stay:
    moves: hit
    expect: count(dealer.hand) is 2
