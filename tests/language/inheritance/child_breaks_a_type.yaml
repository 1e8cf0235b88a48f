extends: parents/draw.yaml
define:
  may_hit: 3  # note[type] `may_hit`
