players: 2
each deal: {size: 2}
phases:
  play:
    - repeat 6 times:
        - set size to size * size  # fault[limit]
