players: 2
next dealer: dealer
next_dealer: dealer  # error[repeated-key]
phases:
  play: [shuffle deck]
