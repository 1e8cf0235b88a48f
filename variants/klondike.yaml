name: Klondike
summary: >-
  The best-known patience. Build each suit from ace to king on the foundations, moving runs of alternating colours
  between seven columns to uncover the cards that you need.
family: patience
players: 1

options:
  draw: {default: 1, one of: [1, 3]}
  redeals: {default: none, from: 0}
  scoring: {default: standard, one of: [standard, vegas]}
  max_moves: {default: 1000, from: 1, to: 10000}

deck: {ranks: A to K}

values:
  height: {A: 1, J: 11, Q: 12, K: 13, others: number}
  red: {hearts diamonds: 1, others: 0}

zones:
  waste: {seen: public, lies: stack}
  foundations: {seen: public, piles: 4, lies: stack}
  columns: {seen: hidden, piles: 7, lies: column}

each deal:
  points: 0
  turned_over: 0

display: {score: public}

define:
  home(card): item(foundations, position(suits, card.suit))
  built: sum(count(pile) for pile in foundations)
  exposed(pile): first(top(pile, 1) where card.shown)
  buried(card): card in waste - top(waste, 1) or card.height < count(home(card))
  movable: pack where card.shown and not buried(card)
  free: top(waste, 1) + (exposed(pile) for pile in columns where pile is not empty)
  run(lead): first(columns where lead in pile) where card.shown and card.rank <= lead.rank
  fits(card, pile):
    if pile is empty: card.rank is K
    else: card.height is exposed(pile).height - 1 and card.red is not exposed(pile).red
  allowed: redeals otherwise (draw - 1 if scoring is vegas else none)
  may_redeal: deck is empty and waste is not empty and turned_over is not allowed
  redeal_cost:
    if draw is 1: -100
    if turned_over >= 3: -20
    else: 0
  score: (5 * built - 52 if scoring is vegas else points)

procedures:
  gain(amount):
    - set points to max(points + amount, 0)
  uncover:
    - for each pile in columns where pile is not empty and not top(pile).shown:
        - show top(pile)
        - do gain(5)

phases:
  deal:
    - for each row in numbers(0, 6):
        - deal 1 to top(columns, 7 - row)
    - for each pile in columns:
        - show top(pile)
  play:
    - repeat max_moves times:
        - ask dealer:
            build card from free where card.height is count(home(card)) + 1:
              - move card to home(card)
              - do gain(10)
            shift card from movable, column from columns where fits(card, pile):
              - if card in waste or card in home(card):
                  - do gain(5 if card in waste else -15)
                  - move card to column face up
              - else:
                  - move run(card) to column face up
            draw if deck is not empty:
              - deal min(draw, count(deck)) to waste
            redeal if may_redeal:
              - deal all from waste to deck
              - add 1 to turned_over
              - do gain(redeal_cost)
            resign if deck is empty:
              - end deal
        - do uncover
        - if built is 52:
            - end deal won by dealer because "built all four foundations"

payoff: score

wording:
  deal: >-
    Deal seven columns face down, of one to seven cards from left to right, and turn up the last card of each. The
    other 24 cards stay in the deck.
  build:
    - >-
      Put the top card of the waste or of a column on its suit's foundation, which starts with the ace and goes up to
      the king.
    - if scoring is standard: This gains 10 points.
  shift:
    - >-
      Put a card on a column whose top card is one rank higher and of the other colour; only a king goes into an empty
      column. It may be a face-up card of another column, with all that lie on it, or the top card of the waste or of a
      foundation.
    - if scoring is standard: A card from the waste gains 5 points, and one from a foundation costs 15.
  redeal:
    if redeals is 0 or (redeals is none and scoring is vegas and draw is 1): remove
    if scoring is vegas: When the deck is empty, turn the waste over, unshuffled, to make a new one.
    if draw is 1: When the deck is empty, turn the waste over, unshuffled, to make a new one. That costs 100 points.
    else: >-
      When the deck is empty, turn the waste over, unshuffled, to make a new one. That costs 20 points from the third
      time on.
  uncover:
    - If the top card of a column lies face down, turn it up.
    - if scoring is standard: That gains 5 points.
  turned_over: the number of redeals
  built: the number of cards on the foundations

rulings:
  redeals:
    if redeals is 0 or (redeals is none and scoring is vegas and draw is 1): You may not redeal.
    if redeals is not none: You may redeal {redeals} times.
    if scoring is vegas: You may redeal twice.
    else: You may redeal as often as you like.
  scoring:
    if scoring is vegas: You pay 52, and get 5 for each card on the foundations.
    else: Your points never fall below 0, and time does not count.
  play:
    always: You may resign whenever the deck is empty.
  max_moves: After {max_moves} moves the game ends as it stands.

examples:
  A card goes on the next higher one of the other colour, and uncovers a new card:
    deck: 7h 2c 2d 2h 2s 3c 3d  8s 3h 3s 4c 4d 4h  8d 4s 5c 5d 5h  6c 5s 6d 6h  9h 6s 7c  Kc 7d  Ah
    moves: not shift 7h 3, not shift 8s 1, shift 7h 2, shift 6c 2
    expect: ["top(item(columns, 2), 3) is (8s, 7h, 6c)", "top(item(columns, 4)).shown", score is 5]
  A run moves together, and only a king fills a space:
    deck: 7h 2c 2d 2h 2s 3c 3d  8s 3h 3s 4c 4d 4h  8d 4s 5c 5d 5h  6c 5s 6d 6h  9h 6s 7c  Kc 7d  Ah
    moves: shift 7h 2, shift 8s 5, not shift 8d 1, shift Kc 1
    expect: ["top(item(columns, 5), 3) is (9h, 8s, 7h)", top(first(columns)) is Kc]
  A foundation starts with the ace, and its top card may come back:
    deck: 2s 2c 2d 2h 7h 3c 3d  8s 3h 3s 4c 4d 4h  8d 4s 5c 5d 5h  6c 5s 6d 6h  9h 6s 7c  Kc 7d  Ah
    moves: not build 2s, build Ah, shift Ah 1
    expect: [built is 0, score is 0]
  Drawing three, only the top card of the waste can be played:
    options: {draw: 3}
    deck: 7h 2c 2d 2h 2s 3c 3d  8s 3h 3s 4c 4d 4h  8d 4s 5c 5d 5h  6c 5s 6d 6h  9h 6s 7c  Kc 7d  Qs  Qh As Ac
    moves: draw, not build As, not shift Qh 6, build Ac, build As, shift Qh 6
    expect: [score is 25]
  A redeal keeps the order:
    options: {draw: 3, redeals: 1}
    deck: 7h 2c 2d 2h 2s 3c 3d  8s 3h 3s 4c 4d 4h  8d 4s 5c 5d 5h  6c 5s 6d 6h  9h 6s 7c  Kc 7d  Qs  Qh As Ac
    moves:
      - draw, not redeal, draw, draw, draw, draw, draw, draw, draw, redeal
      - draw, build Ac, draw, draw, draw, draw, draw, draw, draw, not redeal, resign
    payoffs: [10]
  Vegas pays 5 a card for a stake of 52:
    options: {scoring: vegas, max_moves: 1}
    deck: As
    moves: build As
    payoffs: [-47]
  The game is won when all four suits are built:
    deck: >-
      7c 7d 7h 7s 6c 6d 6h 6s 5c 5d 5h 5s 4c 4d 4h 4s 3c 3d 3h 3s 2c 2d 2h 2s Ac Ad Ah As
      8s 8h 8d 8c 9s 9h 9d 9c Ts Th Td Tc Js Jh Jd Jc Qs Qh Qd Qc Ks Kh Kd Kc
    moves:
      - build As, build Ah, build Ad, build Ac, build 2s, build 2h, build 2d, build 2c, build 3s, build 3h
      - build 3d, build 3c, build 4s, build 4h, build 4d, build 4c, build 5s, build 5h, build 5d, build 5c
      - build 6s, build 6h, build 6d, build 6c, build 7s, build 7h, build 7d, build 7c, draw, build 8s
      - draw, build 8h, draw, build 8d, draw, build 8c, draw, build 9s, draw, build 9h
      - draw, build 9d, draw, build 9c, draw, build Ts, draw, build Th, draw, build Td
      - draw, build Tc, draw, build Js, draw, build Jh, draw, build Jd, draw, build Jc
      - draw, build Qs, draw, build Qh, draw, build Qd, draw, build Qc, draw, build Ks
      - draw, build Kh, draw, build Kd, draw, build Kc
    payoffs: [625]
