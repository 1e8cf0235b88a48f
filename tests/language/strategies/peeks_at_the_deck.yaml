players: 2
phases:
  play:
    - ask dealer: [stay, drop]
strategies:
  sly:
    - stay if top(deck).rank is A  # error[peeking] `deck`
