players: 2
phases:
  play: [shuffle deck]
examples:
  List 100000:
    expect: count(numbers(1, 100000)) is 100000
