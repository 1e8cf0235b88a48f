players: 2
until: ! folded  # error[unsupported-yaml] "not folded"
phases:
  play: [shuffle deck]
