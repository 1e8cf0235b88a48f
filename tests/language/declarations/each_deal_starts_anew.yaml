players: 2
each game: {ever: 0}
each deal: {now: 0}
until: deal_number is 3
phases:
  play:
    - add 1 to ever
    - add 1 to now
examples:
  Each deal starts anew:
    expect: ever is 3 and now is 1
