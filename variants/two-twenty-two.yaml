name: Two Twenty-Two
summary: Draw towards 2 or 22. The nearest to each split the pot.
extends: seven-twenty-seven
options: {low: 2, high: 22}

examples:
  A-A is both 2 and 22:
    hands: [As Ah both, Kd 2d low, Tc 9c 2h high]
    pot: 20
    awards: [20, 0, 0]
  21 beats 23:
    hands: [Td 9d 2d high, Th 9h 4h high]
    pot: 10
    awards: [10, 0]
  A high of 21.5 and two lows of 2 get 10, 5 and 5:
    hands: [Kh 9s 2s Tc high, Ad Jd Qd low, Ac Jc Qc low]
    pot: 20
    awards: [10, 5, 5]
