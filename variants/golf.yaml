name: Golf
summary: >-
  Six cards lie face down before you in two rows. Replace them one by one with lower cards, and pair them in columns;
  the lowest score after nine deals wins.
family: drawing and discarding
players: 2-6

options:
  max_deals: {default: 9, from: 1}
  decks: {default: 1, from: 1, to: 3}
  jokers: {default: 0, from: 0, to: 6}
  turned_up: {default: 2, from: 0, to: 3}
  last_turn: false
  flip_after_discard: false
  max_turns: {default: 200, from: 1, to: 1000}

deck: {copies: decks, jokers: jokers}

values:
  cost: {A: 1, 2: -2, J Q: 10, K: 0, joker: -5, others: number}

zones:
  discards: {seen: public, lies: stack}
  player.grid: {seen: hidden, piles: 6, lies: grid, columns: 3}

each game:
  player.points: 0
each deal:
  turn: dealer

display: {points: public}

define:
  face_down: grid where not top(pile).shown
  column(upper, lower): (0 if upper.rank is lower.rank else upper.cost + lower.cost)
  strokes: sum(column(top(item(grid, place)), top(item(grid, place + 3))) for place in numbers(1, 3))

procedures:
  flip_one:
    - ask player:
        flip spot from face_down:
          - show spot
  put(card, spot):
    - move spot to discards
    - move card to spot face up
  take_turn:
    - if deck is empty:
        - move discards - top(discards) to deck
        - shuffle deck
    - ask player:
        take spot from grid:
          - do put(top(discards), spot)
        draw:
          - deal 1 to player
          - ask player:
              replace spot from grid:
                - do put(top(hand), spot)
              discard:
                - move hand to discards
                - if flip_after_discard:
                    - do flip_one

phases:
  deal:
    - for each player:
        - deal 1 to grid
    - deal 1 to discards
    - for each player:
        - repeat turned_up times:
            - do flip_one
  play:
    - repeat max_turns times:
        - set turn to left_of(turn)
        - do take_turn for turn
        - if turn.face_down is empty:
            - stop repeating
    - if last_turn:
        - for each player from turn where player is not turn:
            - do take_turn
  scoring:
    - for each player:
        - for each pile in face_down:
            - show pile
        - add strokes to points

until: deal_number is max_deals
payoff: -points

wording:
  flip_one: You turn up one of your face-down cards.
  face_down: the face-down cards in the grid
  take: Put the top discard face up in any place of your grid, and discard the card that lay there.
  replace: Put it face up in any place of your grid, and discard the card that lay there.
  scoring: Everyone turns up the rest of their grid, and scores their strokes.
  strokes: >-
    Two cards of one rank in a column count nothing. Every other card counts its cost. The places 1, 2 and 3 of your
    grid are the upper row, and 4, 5 and 6 lie below them.

rulings:
  take_turn:
    always: >-
      You may not look at a card before you replace it, and the top discard, once taken, must go into your grid. When
      the deck runs out, all discards but the top one are shuffled to make a new one.
  column: A pair counts nothing even if it is of twos or jokers.
  last_turn:
    if last_turn: When someone's six cards are face up, each of the others gets a last turn.
    else: The deal ends as soon as someone's six cards are face up.
  max_turns: If nobody has finished after {max_turns} turns, the deal ends and everyone counts.

examples:
  A pair in a column counts nothing, and a pair in a row counts in full:
    options: {max_deals: 1, turned_up: 0, max_turns: 1}
    deck: 9s 2h Ks 9d 2c As  Qs Qh 2d 5c 6c 7c  3h 4h
    moves: draw, discard
    payoffs: [-1, -36]
  The top discard goes into your grid, and the card that it replaces is discarded:
    options: {turned_up: 0}
    deck: 9s 2h Ks 9d 2c As  Qs Qh 2d 5c 6c 7c  3h
    moves: not discard, take 4
    expect: [top(discards) is 9d, "top(item(seat(0).grid, 4)) is 3h", count(seat(0).face_down) is 5]
  A drawn card replaces one of yours:
    options: {turned_up: 0}
    deck: 9s 2h Ks 9d 2c As  Qs Qh 2d 5c 6c 7c  3h 4h
    moves: draw, replace 2
    expect: [top(discards) is 2h, "top(item(seat(0).grid, 2)) is 4h"]
  You turn up two different cards:
    players: 2
    moves: flip 1, not flip 1, flip 5
    to act: [1]
  The deal ends when your last card is face up:
    options: {max_deals: 1, turned_up: 3, flip_after_discard: true}
    deck: Ks Kh As Kd Kc 5s  Qs Qh 2d 5c 6c 7c  3h
    moves:
      - flip 1, flip 2, flip 3, flip 1, flip 2, flip 3
      - draw, discard, flip 4, draw, discard, flip 4, draw, discard, flip 5, draw, discard, flip 5
      - draw, discard, flip 6
    payoffs: [-6, -36]
  With a last turn, the others play once more:
    options: {turned_up: 3, last_turn: true}
    players: 2
    moves: flip 1, flip 2, flip 3, flip 1, flip 2, flip 3, take 4, take 4, take 5, take 5, take 6
    to act: [1]
    expect: [deal_number is 1]
