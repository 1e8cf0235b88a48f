players: 2
betting: {min: 1, max: 1, rounds: {late: {min: 2, max: 2}}}
win: last player in
phases:
  play:
    - bet late from dealer
examples:
  Its own limits:
    moves: not bet 1, bet 2, fold
    payoffs: [0, 0]
