players: 2
phases:
  play:
    - ask dealer: [stay, drop]
strategies:
  timid:
    - stya if pot > 0  # error[unknown-name]
    - dorp  # error[unknown-name]
