players: 2
each deal: {coming: none}
phases:
  play:
    - set coming to top(deck).rank
    - ask dealer: [stay, drop]
strategies:
  sly:
    - stay if coming is A  # error[peeking] `coming`
