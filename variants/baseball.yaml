name: Baseball
summary: >-
  Seven-card stud with threes and nines wild. A three face up must be paid for, and a four face up brings an extra
  card.
extends: seven-card-stud
players: 2-7

options:
  bring_in: 0
  three_cap: {default: 20, from: 0}
  four_price: {default: 0, from: 0}

define:
  wilds: pack where card.rank is 3 or card.rank is 9
  three_price: min(pot, three_cap)

procedures:
  up_card:
    - do inherited
    - if top(showing).rank is 3 and count(players) > 1:
        - ask player:
            pay:
              - collect three_price from player into the main pot
            drop:
              - fold player
    - else if top(showing).rank is 4:
        - ask player:
            draw if stack >= four_price:
              - collect four_price from player into the main pot
              - deal 1 to player
            decline:

strategies:
  sensible:
    - pay
    - draw
    - raise if category(best_hand) >= straight_flush
    - bet if category(best_hand) >= four_of_a_kind or category(best_hand) >= three_of_a_kind and count(hand) <= 4
    - check
    - call if category(best_hand) >= full_house or count(hand) <= 5 and category(best_hand) >= pair
    - fold

rulings:
  wilds: Five of a kind beats a straight flush. Wild cards count in deciding who bets first.
  up_card: Threes and fours dealt face down cost nothing and bring nothing. The extra card comes face down.
  three_price: If you cannot pay it all, you pay what you have and stay in.
  four_price:
    if four_price > 0: The extra card costs {four_price}.
    else: The extra card is free.

examples:
  Threes and nines are wild:
    hands: [7s 7h 3d 9c 9d Kc 2h, As Ks Qs Js Ts 2c 2d]
    pot: 10
    awards: [10, 0]
  A three face up matches the pot:
    hands: [As Ks 3d, Ah Kh 8c, 2s 5s Jd]
    moves: pay
    expect: [pot is 6]
  The price stays in the pot, though the rival is all in for less:
    stacks: [50, 6]
    deck: 2s As 7h Ah 3d Ac Jc Ad 5h 9c Kd Qd 8s 6s
    moves: pay, bet 5, call
    payoffs: [-8, 8]
  The last player in need not pay for a three:
    hands: [As Ks 3d, Ah Kh 3c]
    moves: drop
    payoffs: [-1, 1]
  A four face up brings an extra card face down:
    options: {four_price: 2}
    hands: [As Ks 4d, 4h 3h 8c]
    moves: draw
    expect: [count(seat(0).hand) is 4, count(seat(0).showing) is 1, count(seat(1).hand) is 3, pot is 4]
  You need not buy the extra card:
    options: {four_price: 2}
    hands: [As Ks 4d, Ah Kh 8c]
    moves: decline
    expect: [count(seat(0).hand) is 3, pot is 2]
