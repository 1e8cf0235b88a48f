extends: parents/draw.yaml
procedures:
  draw: [do inherited, do inherited]
examples:
  Twice:
    moves: hit
    expect: count(dealer.hand) is 3
