extends: parents/draw.yaml
deck:
  jokers: 2  # note[value-table] "joker"
