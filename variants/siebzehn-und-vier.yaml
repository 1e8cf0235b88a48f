name: Siebzehn und Vier
summary: Draw towards 21 with 32 cards against a banker who is one of you. Two aces beat everything.
family: counting
players: 2-7
use: [banker]

options:
  fire_pays: {default: 2, from: 1}

deck: {ranks: 7 8 9 T J Q K A}

values:
  points: {A: 11, K: 4, Q: 3, J: 2, others: number}

define:
  target: 21
  fire: count(hand) is 2 and total(hand, points) is 22
  score: (21 if fire else total(hand, points))
  special: fire
  odds: (fire_pays if fire else 1)

phases:
  deal:
    - deal 1 to each player
  punting:
    - for each player in punters:
        - do punt
  banking:
    - do face_banker

strategies:
  sensible:
    - wager max_wager if score >= 10
    - wager min_wager
    - hit if score <= 14
    - stand

wording:
  fire: you hold just two aces
  beats_banker: >-
    The dealer is the banker. You beat a banker who is over 21 or has less than you. Two aces beat any other 21.

rulings:
  points: An ace always counts 11.
  deal: You wager after seeing your first card, and draw face down. The bank passes to the left after each deal.
  fire: Fire beats any other 21. A banker's fire collects only the plain stakes.
  punting: A 21 does not win at once; the banker may still match it.

examples:
  Pictures count 2, 3 and 4, and the higher hand wins:
    options: {deals: 1}
    deck: Ts 9d Js Qs Ks 9c
    moves: wager 3, hit, hit, hit, stand, hit, stand
    payoffs: [3, -3]
  The banker wins a tie:
    options: {deals: 1}
    deck: Ts 9d 8s 9c
    moves: wager 3, hit, stand, hit, stand
    payoffs: [-3, 3]
  The table may make a tie a push:
    options: {deals: 1, banker_wins_ties: false}
    deck: Ts 9d 8s 9c
    moves: wager 3, hit, stand, hit, stand
    payoffs: [0, 0]
  Going bust loses, even if the banker does too:
    players: 3
    options: {deals: 1}
    deck: Ts 7s 9d 8s 9s 7d 8d
    moves: wager 3, hit, hit, wager 2, stand, hit, hit
    payoffs: [-3, 2, 1]
  Two aces beat 21 and pay double:
    options: {deals: 1}
    deck: As Td Ah Ad
    moves: wager 3, hit, hit
    payoffs: [6, -6]
  The bank passes to the left:
    deck: Ts 9d 8s 9c
    moves: wager 3, hit, stand, hit, stand
    to act: [1]
    expect: [dealer is seat(0)]
