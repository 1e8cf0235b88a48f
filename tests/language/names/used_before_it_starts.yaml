players: 2
each deal:
  early: late  # error[too-early]
  late: 1
payoff: early + late
phases:
  play: [shuffle deck]
