extends: hearts
options: {passing: remove}
define: {distance: 1}
examples:
  Cards still go to the left:
    hands: [As Ks Qs, Ah Kh Qh, Ad Kd Qd, Ac Kc Qc]
    moves: pass As Ks Qs, pass Ah Kh Qh, pass Ad Kd Qd, pass Ac Kc Qc
    expect: [Qs in seat(1).hand]
