name: Omaha Hi-Lo
summary: Hold'em with four cards, of which you use exactly two. The best high hand and the best low split the pot.
extends: texas-holdem

options:
  limit: pot
  qualifier: {default: 8, from: 5, to: 13}

define:
  holdings: exactly(2, hand, board)
  best_hand: poker(holdings)
  best_low: qualify(ace_to_five(holdings), qualifier)

display: {best_low: private}

phases:
  deal:
    - deal 4 to each player

win:
  sides:
    high:
      highest: best_hand
    low:
      lowest: best_low

wording:
  holdings: exactly two of your cards and three of the board

strategies:
  sensible:
    - raise if category(best_hand) >= full_house
    - bet pot / 2 if category(best_hand) >= three_of_a_kind or best_low is not none
    - check
    - call if board is empty and to_call <= 4 * big_blind
    - call if category(best_hand) >= three_of_a_kind or best_low is not none
    - call if category(best_hand) >= two_pair and to_call * 3 <= pot
    - fold

rulings:
  holdings: You may use two cards for high and another two for low. Nobody declares; the cards speak.
  win: If nobody has a low, the high hand takes it all. An odd chip goes to the high hand.

examples:
  One heart in the hand makes no flush:
    hands: [Ah Ks Qd Jc, 9s 9d 4c 4d]
    table: {board: 2h 7h 9h Th 3s}
    pot: 10
    awards: [0, 10]
  High and low split, and high gets the odd chip:
    hands: [As 2s Qd Jc, Ks Kd 9c 9d]
    table: {board: 3h 6d 8c Kh Ts}
    pot: 11
    awards: [5, 6]
  With only two low cards on the board there is no low:
    hands: [As 2s 4d 5c, Ks Kd 9c 9d]
    table: {board: 3h 6d 9h Kh Ts}
    pot: 10
    awards: [0, 10]
  Five to the ace wins both ways:
    table: {board: 3h 4d 5c Kh Ts}
    hands: [As 2s Qd Jc, Ks Kd 8c 7d]
    pot: 10
    awards: [10, 0]
  Two equal lows get a quarter each:
    hands: [As 2s Qd Jc, Ad 2d Ks Kd]
    table: {board: 3h 6d 8c Kh Ts}
    pot: 20
    awards: [5, 15]
  You get four cards, and may bet up to the pot:
    players: 3
    moves: not raise 8, raise 7
    expect: [count(seat(0).hand) is 4]
