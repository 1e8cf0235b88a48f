extends: parents/draw.yaml
options:
  cards: 30  # note[deal-too-big]
