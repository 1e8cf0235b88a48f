players: 4
teams: 2
each game: {team.score: 0}
payoff: score
phases:
  play:
    - add 3 to dealer.score
examples:
  Partners sit opposite and share a score:
    payoffs: [0, 3, 0, 3]
    expect: dealer.partner is seat(1)
