extends: parents/draw.yaml
define:
  score(bonus): bonus  # error[override]
