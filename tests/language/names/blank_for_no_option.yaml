players: 2
options: {limit: 3}
payoff: limit
rulings:
  play: At most {limt}.  # error[unknown-name] `limt`
phases:
  play: [shuffle deck]
