players: 2
phases:
  play:
    - shuffle deck:  # error[shape]
        - deal 1 to dealer
