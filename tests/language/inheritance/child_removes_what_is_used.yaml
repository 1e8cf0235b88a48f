extends: parents/draw.yaml
define:
  may_hit: remove  # note[unknown-name] `may_hit`
