players: 2
phases:
  play:
    - shuffle deck.  # error[syntax] `.` "Take it away"
