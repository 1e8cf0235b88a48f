players: 2
phases:
  play:
    - fold first(winners)  # fault[no-value]
