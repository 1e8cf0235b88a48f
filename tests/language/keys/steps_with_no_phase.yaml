players: 2
phases:  # error[shape]
  - shuffle deck
