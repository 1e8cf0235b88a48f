players: 2
win:
  sides:
    high: {highest: poker(hand), share: 1/2}
    low: {lowest: ace_to_five(hand), share: 1/3}  # error[shares] "5/6"
phases:
  play: [shuffle deck]
