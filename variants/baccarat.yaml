name: Baccarat
summary: >-
  Two hands are dealt by fixed rules. Wager on which comes nearer to 9, the player's or the banker's, or on a tie.
notes: >-
  This is the casino game. The player's hand is called punto and the banker's banco, and neither belongs to anyone
  at the table.
family: counting
players: 1-14
use: [shoe]

options:
  min_wager: {default: 20, from: 1, to: max_wager}
  max_wager: {default: 200, from: 1}
  decks: {default: 8, from: 1, to: 8}
  commission: {default: 5, from: 0, to: 100}
  tie_pays: {default: 8, from: 1}

deck: {copies: decks}

values:
  points: {A: 1, T J Q K: 0, others: number}

zones:
  punto_hand: public
  banco_hand: public

display: {punto_total: public, banco_total: public}

define:
  shoe_reserve: 6
  punto_total: total(punto_hand, points) mod 10
  banco_total: total(banco_hand, points) mod 10
  natural: punto_total >= 8 or banco_total >= 8
  third: top(punto_hand).points
  punto_draws: punto_total <= 5
  banco_draws:
    if count(punto_hand) is 2: banco_total <= 5
    if banco_total is 3: third is not 8
    if banco_total is 4: third in numbers(2, 7)
    if banco_total is 5: third in numbers(4, 7)
    if banco_total is 6: third in numbers(6, 7)
    else: banco_total <= 2

phases:
  wagers:
    - for each player:
        - do place_wager
        - ask player:
            back_punto:
            back_banco:
            back_tie:
  deal:
    - repeat 2 times:
        - deal 1 to punto_hand
        - deal 1 to banco_hand
  draw:
    - if not natural:
        - if punto_draws:
            - deal 1 to punto_hand
        - if banco_draws:
            - deal 1 to banco_hand
    - announce punto_total
    - announce banco_total
  settle:
    - for each player:
        - if player chose back_punto and punto_total > banco_total:
            - pay stake from bank to player because "punto wins"
        - else if player chose back_banco and banco_total > punto_total:
            - pay stake - ceil(stake * commission / 100) from bank to player because "banco wins"
        - else if player chose back_tie and punto_total is banco_total:
            - pay tie_pays * stake from bank to player because "for a tie"
        - else if punto_total is not banco_total:
            - pay stake from player to bank because "backed the wrong side"
        - else:
            - say "{player} keeps the stake: it is a tie"
    - if lasting_shoe:
        - move punto_hand to used_cards
        - move banco_hand to used_cards

track:
  banker_wins: banco_total > punto_total
  player_wins: punto_total > banco_total
  tie: punto_total is banco_total

strategies:
  sensible:
    - wager min_wager
    - back_banco

wording:
  punto_total: The punto total is the last digit of the sum of punto's cards.
  banco_total: The banco total is the last digit of the sum of banco's cards.
  banco_draws: >-
    If punto stood, banco draws on 0 to 5. Otherwise it draws on 0 to 2, on 3 unless punto drew an 8, on 4 against 2
    to 7, on 5 against 4 to 7, and on 6 against 6 or 7.
  settle:
    - >-
      The higher total wins. A wager on the winning hand wins even money, and any other is lost. If the totals are
      equal, a wager on a tie wins {tie_pays} to 1, and the others are neither won nor lost.
    - if commission > 0: Of a win on banco, the house keeps {commission} in a hundred, rounded up.
    - if lasting_shoe: Both hands then go to the used cards.

rulings:
  commission: The house keeps {commission} in a hundred of a win on banco, rounded up to a whole chip.
  settle:
    always: A tie pays {tie_pays} to 1, and wagers on punto and banco are then a push.

examples:
  A natural stops all drawing:
    deck: 4s 2d 4c Kd 7h
    moves: wager 20, back_punto
    payoffs: [20]
    expect: [count(banco_hand) is 2]
  A win on banco pays the commission, rounded up:
    players: 3
    deck: 9s 9d 7c Kd
    moves: wager 20, back_banco, wager 30, back_banco, wager 20, back_tie
    payoffs: [19, 28, -20]
  A tie pays 8 to 1, and other wagers push:
    players: 3
    deck: 7s 3d Kc 4d
    moves: wager 20, back_tie, wager 20, back_punto, wager 20, back_banco
    payoffs: [160, 0, 0]
  Banco stands on 3 against an 8:
    deck: 2s 3d Kc Kd 8h 5h
    moves: wager 20, back_punto
    expect: [count(banco_hand) is 2, punto_total is 0]
  Banco draws on 6 against a 7:
    deck: As 6d Kc Kd 7h 3h
    moves: wager 20, back_punto
    payoffs: [-20]
    expect: [banco_total is 9]
  If punto stands, banco draws on 5:
    deck: 6s 5d Kc Kd 2h
    moves: wager 20, back_punto
    expect: [count(punto_hand) is 2, banco_total is 7]
  A lasting shoe is dealt on in the next coup:
    options: {lasting_shoe: true, max_deals: 2}
    deck: 4s 2d 4c Kd Ks 9d 7c Kh
    moves: wager 20, back_punto, wager 20, back_banco
    payoffs: [39]
    expect: [count(used_cards) is 8]
