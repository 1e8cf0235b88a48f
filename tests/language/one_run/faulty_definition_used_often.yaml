players: 2
define:
  size: cuont(hand)  # error[unknown-name]
payoff: size + size * dealer.size
phases:
  play:
    - deal dealer.size to dealer
