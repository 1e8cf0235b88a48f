extends: parents/draw.yaml
choices: {hit: remove}
examples:
  It is gone:
    moves: not hit
