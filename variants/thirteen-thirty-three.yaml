name: Thirteen Thirty-Three
summary: Draw towards 13 or 33. The nearest to each split the pot.
extends: seven-twenty-seven
options: {low: 13, high: 33}

examples:
  A-A-A is both 13 and 33:
    hands: [As Ah Ad both, Td 2d low, Tc 9c 7h 6h high]
    pot: 20
    awards: [20, 0, 0]
  12 beats 14:
    hands: [Td 2d low, Th 4h low]
    pot: 10
    awards: [10, 0]
  A high of 32.5 and two lows of 13 get 10, 5 and 5:
    hands: [Kh 2s Tc Td Th high, 9d 4h low, 8c 5c low]
    pot: 20
    awards: [10, 5, 5]
