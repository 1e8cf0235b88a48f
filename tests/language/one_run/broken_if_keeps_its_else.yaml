players: 2
phases:
  play:
    - if pot == 0:  # error[syntax]
        - shuffle dekc  # error[unknown-name]
    - else:
        - shuffle dcek  # error[unknown-name]
