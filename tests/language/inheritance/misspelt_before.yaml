extends: parents/draw.yaml
phases:
  burn befor deal: [shuffle deck]  # error[syntax] `befor` "Did you mean `before`?"
