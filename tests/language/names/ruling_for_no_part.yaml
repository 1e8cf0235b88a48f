players: 2
rulings:
  paly: The dealer shuffles.  # error[unknown-name] `paly`
phases:
  play: [shuffle deck]
