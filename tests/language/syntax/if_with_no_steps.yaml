players: 2
phases:
  play:
    - if pot > 0:  # error[shape] "No steps"
    - shuffle deck
