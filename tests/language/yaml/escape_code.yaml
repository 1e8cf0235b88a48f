players: 2
name: "\e[31mRed"  # error[control-character]
phases:
  play: [shuffle deck]
