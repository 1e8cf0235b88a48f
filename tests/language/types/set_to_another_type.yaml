players: 2
each deal: {score: 0}
payoff: score
phases:
  play:
    - set score to dealer  # error[type] `dealer`
