players: 2
phases:
  play:
    - repeat until count(dealer.hand) > 60:
        - deal 1 to dealer  # fault[empty-deck]
