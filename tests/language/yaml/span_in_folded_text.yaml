players: 2
until: pot is 0 and
  dael_number > 2  # error[unknown-name] `dael_number`
phases:
  play: [shuffle deck]
