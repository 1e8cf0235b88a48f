name: Old Maid
summary: Draw blind from your neighbour and throw away pairs. Whoever is left with the odd queen pays everyone.
players: 3-6

options:
  forfeit: {default: 1, from: 1}

deck: {without: Qc}

zones:
  pairs: public

define:
  holders: players where hand is not empty
  neighbour: first(each other in players from left_of(player) where other.hand is not empty)

procedures:
  throw_pairs:
    - for each rank in ranks:
        - repeat while count(hand where card.rank is rank) >= 2:
            - move first(hand where card.rank is rank, 2) to pairs

phases:
  deal:
    - deal all to each player
    - for each player:
        - do throw_pairs
  draw:
    - repeat while count(holders) > 1:
        - for each player where hand is not empty and count(holders) > 1:
            - shuffle neighbour.hand
            - ask player:
                pick place from 1 to count(neighbour.hand):
                  - move item(neighbour.hand, place) to hand
            - do throw_pairs
  settle:
    - pay forfeit from holders to players - holders

examples:
  Ann pairs Ben's queen, and Cleo is left with the third:
    hands:
      - Qs 2s 2h 2d 2c 3s 3h 3d 3c 4s 4h 4d 4c 5s 5h 5d 5c
      - Qh 6s 6h 6d 6c 7s 7h 7d 7c 8s 8h 8d 8c 9s 9h 9d 9c
      - Qd Ts Th Td Tc Js Jh Jd Jc Ks Kh Kd Kc As Ah Ad Ac
    moves: pick 1
    payoffs: [1, 1, -2]
  Six players come to an end:
    players: 6
    ends: yes
