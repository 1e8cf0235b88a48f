players: 2
phases:
  play:
    - end deal
    - shuffle deck  # warning[unreachable]
