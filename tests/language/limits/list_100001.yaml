players: 2
phases:
  play:
    - deal count(numbers(1, 100001)) to dealer  # fault[limit]
