players: 2
until: top(deck).rank is J or Q  # error[type] `Q` "in (J, Q)"
phases:
  play: [shuffle deck]
