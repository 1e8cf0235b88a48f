extends: parents/draw.yaml
options: {crads: 2}  # error[override] "Did you mean `cards`?"
