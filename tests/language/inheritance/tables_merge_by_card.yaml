extends: parents/draw.yaml
values:
  points: {A: 1}
examples:
  Tables merge by card:
    expect: As.points is 1 and Ks.points is 10
