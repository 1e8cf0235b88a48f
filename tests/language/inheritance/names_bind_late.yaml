extends: parents/draw.yaml
define: {may_hit: false}
examples:
  The parent's choice uses the child's definition:
    moves: not hit
