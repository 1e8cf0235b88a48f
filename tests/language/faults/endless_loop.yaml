players: 2
phases:
  play:
    - repeat until deck is empty:  # fault[endless]
        - shuffle deck
