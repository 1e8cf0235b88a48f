extends: parents/draw.yaml
options: {cards: 2}
examples:
  Option default:
    expect: count(dealer.hand) is 2
