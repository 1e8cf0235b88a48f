players: 2
phases:
  play: [deal max(1, 2) to dealer]  # error[split-by-comma]
