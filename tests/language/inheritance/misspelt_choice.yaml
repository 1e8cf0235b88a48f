extends: parents/draw.yaml
choices:
  stnad: [fold player]  # error[override] `stnad`
