extends: parents/draw.yaml
values: {points: remove}
define: {score: 7}
examples:
  Remove a table:
    expect: dealer.score is 7
