players: 2
phases:
  play:
    - ask dealer:
        draw if top(deck).rank is A:  # warning[leak] `deck`
        pass:
