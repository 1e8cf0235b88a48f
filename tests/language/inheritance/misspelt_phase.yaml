extends: parents/draw.yaml
phases:
  paly: [shuffle deck]  # error[override] "Did you mean `play`?"
