players: 2
until: pot is greater than 3  # error[syntax] `is greater than` "Write `>`"
phases:
  play: [shuffle deck]
