players: 2
each game:
  team.score: 0  # error[teams] `team`
payoff: score
phases:
  play: [shuffle deck]
