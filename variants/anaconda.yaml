name: Anaconda
summary: Get seven cards and pass three, two and one to the left. Keep five, and turn them up one by one between bets.
notes: Also called Pass the Trash.
family: poker
players: 3-7
use: [ante, limit-betting]

options:
  passes: {default: 3, from: 1, to: 3}
  bet_between_passes: false
  high_low: false

zones:
  player.row: private
  discards: hidden

define:
  showing: row where card.shown
  best_showing: first(players with highest poker(showing))
  best_hand: poker(hand + row)
  best_low: (ace_to_five(hand + row) if high_low else none)

worth: best_hand

phases:
  deal:
    - deal 7 to each player
    - bet from first(players)
  passing:
    - for each size in first(reversed(numbers(1, 3)), passes):
        - ask each player at once:
            pass size cards from hand:
              - move cards to left_of(player)
        - if bet_between_passes:
            - bet from first(players)
  arranging:
    - ask each player at once:
        discard 2 cards from hand:
          - move cards to discards
    - repeat 4 times:
        - ask each player at once:
            place card from hand:
              - move card to row
  rolling:
    - for each next in numbers(1, 4):
        - for each player:
            - show item(row, next)
        - bet from best_showing

win:
  declare: high_low
  sides:
    high:
      highest: best_hand
    low:
      lowest: best_low

wording:
  arranging: >-
    Everyone discards two cards, and then lays four of the other five face down in a row, in the order in which they
    will be turned up.
  rolling: >-
    Four times, everyone turns up the next card of their row. Each time a betting round follows, opened by the player
    whose face-up cards make the best poker hand.

strategies:
  sensible:
    - pass sorted(each single in hand where count(hand where card.rank is single.rank) is 1) + sorted(hand)
    - discard sorted(each single in hand where count(hand where card.rank is single.rank) is 1) + sorted(hand)
    - place offered with highest card.rank
    - raise if category(best_hand) >= four_of_a_kind
    - bet max_bet if category(best_hand) >= full_house
    - check
    - call if row is empty or category(best_hand) >= three_of_a_kind or to_call * 10 <= pot
    - fold
    - high if category(best_hand) >= pair
    - low

rulings:
  passing:
    always: All pass at once, to the next player still in. You may pass on cards that you were just given.
  passes:
    if passes is 2: The pass of one card is left out.
    if passes is 1: The passes of two cards and of one are left out.
  arranging: >-
    You place four cards face down in the order in which they will come up. The fifth stays hidden until the
    showdown.
  high_low:
    if high_low: You declare high, low or both after the last bet.

examples:
  Three cards go to the left, then two:
    hands: [As Ks Qs, Ah Kh Qh, Ad Kd Qd]
    moves:
      - check, check, check, not pass As Ks, pass As Ks Qs, pass Ah Kh Qh, pass Ad Kd Qd
      - not pass Ad Kd Qd, pass Ad Kd, pass As Ks, pass Ah Kh
    expect: [Ad in seat(1).hand, Qs in seat(1).hand, As in seat(2).hand]
  Cards come up in the order placed, and the best one showing bets first:
    options: {passes: 1}
    hands: [As Ah Ad 2c 3c 4c 5c, Ks Kh Kd 2d 3d 4d 5d, any]
    moves:
      - bet 1, call, fold, pass 3c 4c 5c, pass 3d 4d 5d, discard 4d 5d, discard 4c 5c
      - place 2c, place Ks, place As, place Kh, place Ah, place Kd, place Ad, place 2d
    to act: [1]
    expect: [2c.shown, not As.shown]
  The best hand takes it all:
    hands: [Ks Kh Kd 2d 2c, As 2s 3h 4d 6c]
    pot: 10
    awards: [10, 0]
  At high-low the lowest hand takes half:
    options: {high_low: true}
    hands: [Ks Kh Kd 2d 2c high, As 2s 3h 4d 6c low, Ah 2h 3d 4c 7c low]
    pot: 10
    awards: [5, 5, 0]
  The table may bet after each pass:
    options: {bet_between_passes: true}
    hands: [As Ks Qs, Ah Kh Qh, Ad Kd Qd]
    moves: check, check, check, pass As Ks Qs, pass Ah Kh Qh, pass Ad Kd Qd, bet 1, fold, fold
    payoffs: [2, -1, -1]
