extends: parents/draw.yaml
phases:
  burn before dael: [shuffle deck]  # error[unknown-name] `dael`
