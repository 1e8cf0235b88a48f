players: 2
procedures:
  turn:
    - ask dealer: [pass]
phases:
  play:
    - say "{deeler} deals"  # error[unknown-name] `deeler` "dealer"
    - say "a { alone"  # error[syntax] `{` "write it twice"
    - say "{}"  # error[syntax]
    - say ""  # error[syntax] "nothing in these quotes"
    - say "{1 +}"  # error[syntax]
    - say hello  # error[syntax] "TEXT"
    - shuffle deck because it is time  # error[syntax]
    - do turn because "it is time"  # error[misplaced]
    - if pot > 0 because "it is":  # error[misplaced] "a line of its own"
        - shuffle deck
