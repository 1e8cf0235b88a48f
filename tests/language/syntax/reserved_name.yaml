players: 2
define:
  where: 1  # error[bad-name] "own words"
phases:
  play: [shuffle deck]
