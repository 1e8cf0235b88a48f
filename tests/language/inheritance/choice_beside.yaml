extends: parents/draw.yaml
choices:
  beside stand:
    quit: [fold player]
examples:
  A new choice:
    moves: quit
    expect: dealer.folded
