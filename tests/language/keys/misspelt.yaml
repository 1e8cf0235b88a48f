players: 2
phsaes:  # error[unknown-key] `phsaes` "Did you mean `phases`?"
  play: [shuffle deck]
