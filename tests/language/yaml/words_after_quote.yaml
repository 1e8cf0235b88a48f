players: 2
name: "Boo" Ray  # error[needs-quotes]
phases:
  play: [shuffle deck]
