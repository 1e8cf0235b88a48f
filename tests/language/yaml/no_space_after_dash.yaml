players: 2
phases:
  play:
    - shuffle deck
    -deal 1 to dealer  # error[missing-space] `-`
