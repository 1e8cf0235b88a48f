players: 2
until: "pot is\x200 and  dael_number > 2"  # error[unknown-name] `dael_number`
phases:
  play: [shuffle deck]
