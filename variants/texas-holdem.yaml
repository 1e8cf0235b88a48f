name: Texas Hold'em
summary: Two cards of your own and five on the board. Bet four times; the best five-card hand wins.
family: poker
players: 2-10
use: [blinds]

options:
  limit: {default: none, one of: [none, pot, fixed]}
  half_bet_rule: false

zones:
  board: public

define:
  least_bet:
    if limit is fixed and count(board) > 3: 2 * big_blind
    else: big_blind
  most_bet:
    if limit is fixed: least_bet
    if limit is pot: max(pot + to_call, least_bet)
    else: none
  most_raises:
    if limit is fixed: 3
    else: none
  best_hand: poker(hand + board)

betting: {min: least_bet, max: most_bet, raises: most_raises, half bet rule: half_bet_rule}

worth: best_hand

procedures:
  street(size):
    - deal size to board
    - bet from first(players)

phases:
  deal:
    - deal 2 to each player
  preflop:
    - bet from left_of(big)
  flop:
    - do street(3)
  turn:
    - do street(1)
  river:
    - do street(1)

win:
  highest: best_hand

strategies:
  sensible:
    - raise 3 * big_blind if board is empty and to_call <= big_blind and min(card.rank for card in hand) >= T
    - call if board is empty and category(best_hand) is pair and (top(hand).rank >= T or to_call <= 4 * big_blind)
    - call if board is empty and to_call <= 4 * big_blind and min(card.rank for card in hand) >= 9
    - call if board is empty and to_call <= big_blind and max(card.rank for card in hand) >= Q
    - raise pot if category(best_hand) >= straight and category(best_hand) > category(poker(board))
    - bet pot / 2 if category(best_hand) > category(poker(board)) or chance(1/8)
    - check
    - fold if board is empty or category(best_hand) is category(poker(board))
    - call if category(best_hand) >= two_pair or to_call * 3 <= pot
    - fold

rulings:
  street: No cards are burnt.
  most_raises:
    if limit is fixed: A round allows one bet and three raises, and the big blind counts as the bet.

examples:
  With two players the dealer posts the small blind:
    hands: [As Ah, Ks Kh]
    table: {board: 2c 7d 9h Js 3d}
    moves: 1 call, 0 check, 0 check, 1 check, check, check, check, check
    payoffs: [2, -2]
  A short stack wins only the main pot:
    stacks: [10, 50, 50]
    hands: [As Ah, Ks Kh, Qs Qh]
    table: {board: 2c 7d 9h Js 3d}
    moves: raise 50, call, call
    payoffs: [20, 30, -50]
  The big blind's ante stays in the main pot:
    options: {big_blind_ante: 2}
    stacks: [100, 100, 10]
    hands: [Ks Kh, Qs Qh, As Ah]
    table: {board: 2c 7d 9h Js 3d}
    moves: raise 10, fold, call
    payoffs: [-1, -12, 13]
  Under the half-bet rule an all-in of half a raise reopens the betting:
    options: {limit: fixed, half_bet_rule: true}
    stacks: [5, 200, 200]
    moves: raise 4, raise 5, call, not raise 6, raise 7
    to act: [1]
  A short all-in does not reopen the betting:
    stacks: [19, 200, 16, 200]
    moves: raise 16, call, raise 19, call, not raise 60, call
    to act: [1]
  A bet that nobody calls goes back:
    players: 3
    moves: raise 100, fold, fold
    payoffs: [-1, -2, 3]
  Under a pot limit you may raise by the pot after your call:
    players: 3
    options: {limit: pot}
    moves: not raise 8, raise 7, not raise 24, raise 23
    to act: [1]
  A fixed limit doubles on the turn:
    options: {limit: fixed}
    moves: call, check, not bet 4, bet 2, call, not bet 2, bet 4
    to act: [1]
