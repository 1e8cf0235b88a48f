players: 2
phases:
  play:
    - if pot > 0  # error[missing-colon]
        - shuffle deck
