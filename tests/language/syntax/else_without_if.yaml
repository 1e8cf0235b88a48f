players: 2
phases:
  play:
    - shuffle deck
    - else:  # error[misplaced]
        - shuffle deck
