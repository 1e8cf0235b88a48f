extends: parents/draw.yaml
define: {score: inherited + 100}
examples:
  On top of the parent's:
    hands: [As, 2d]
    moves: stand
    payoffs: [111, 102]
