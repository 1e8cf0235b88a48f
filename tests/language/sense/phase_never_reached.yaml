players: 2
phases:
  play: [end deal]
  more: [shuffle deck]  # warning[unreachable]
