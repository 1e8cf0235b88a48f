extends: parents/draw.yaml
phases: {play: remove}
examples:
  Nobody is asked:
    to act: []
