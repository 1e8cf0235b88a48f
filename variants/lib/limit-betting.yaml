name: Limit betting
summary: The usual home-game stakes, with a bet of 1 to 4 chips and three raises a round.

options:
  min_bet: {default: 1, from: 1, to: max_bet}
  max_bet: {default: 4, from: 1}
  max_raises: {default: 3, from: 0}

betting: {min: min_bet, max: max_bet, raises: max_raises}
