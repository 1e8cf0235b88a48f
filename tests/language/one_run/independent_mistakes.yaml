players: 2
options:
  limit: {default: 9, to: 5}  # error[option]
untill: pot is 0  # error[unknown-key]
payoff: limit + hand  # error[type]
phases:
  play:
    - dael 1 to dealer  # error[unknown-verb]
    - show dealer.hnad  # error[unknown-name]
    - stop repeating  # error[misplaced]
