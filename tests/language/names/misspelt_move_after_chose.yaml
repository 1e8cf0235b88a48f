players: 2
phases:
  play:
    - ask dealer: [stay, drop]
    - if dealer chose stya:  # error[unknown-name] `stya`
        - shuffle deck
