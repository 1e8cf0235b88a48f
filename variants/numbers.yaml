name: Numbers
summary: Seven ranks are turned up and thrown away. Lose all your cards, or hold the highest or the lowest sum.
family: counting
players: 4-8
use: [ante, limit-betting]

options: {declare: true}

values:
  points: {A: 1 or 15, J Q K: 10, others: number}

zones:
  row: hidden
  current: public
  turned: public
  discards: public

define:
  called: top(current).rank
  repeated: (turned where card.rank is called) is not empty
  may_replace: deck is not empty
  gone_out: players where hand is empty
  sums: totals(hand, points)

worth: distinct((min(sums), max(sums)))

procedures:
  turn_card:
    - move current to turned
    - move first(row) to current
    - repeat while repeated and may_replace:
        - move current to turned
        - deal 1 to current because "in place of a rank that has come before"

phases:
  deal:
    - deal 5 to each player
    - deal 7 to row
  rounds:
    - repeat while row is not empty:
        - do turn_card
        - for each player:
            - move hand where card.rank is called to discards
        - if gone_out is not empty:
            - end deal won by gone_out because "went out"
        - bet from first(players)

win:
  declare: declare
  sides:
    high:
      highest: max(sums)
    low:
      lowest: min(sums)

wording:
  turn_card: >-
    Turn up the next card of the row. As long as the card's rank has been turned before, and the deck has cards, turn
    up the top card of the deck in its place.
  called: the rank just turned

strategies:
  sensible:
    - bet max_bet if min(sums) <= 8 or max(sums) >= 42
    - check
    - call if min(sums) <= 18 or max(sums) >= 30 or count(row) > 3 or to_call * 8 <= pot
    - fold
    - both if min(sums) <= 6 and max(sums) >= 30
    - low if min(sums) + max(sums) < 44
    - high

rulings:
  repeated: A rank is a repeat if it has been turned at any time in this game, not just in the round before.
  may_replace: If the deck is empty, a repeat stands and the round goes on.
  gone_out: Players who lose their last card together share the pot.
  rounds: The seventh betting round is the last.
  win:
    if declare: >-
      If you declare both and are beaten on either side, you win neither; a tie does not beat you. If that would leave
      nobody, nobody is struck.

examples:
  An ace counts 15 for high and 1 for low:
    hands: [As Ah both, Kd Qd 9c high, 3c low]
    pot: 20
    awards: [20, 0, 0]
  Both, beaten on one side, wins neither:
    hands: [As 2h both, Kd 8c high, 4c low]
    pot: 21
    awards: [0, 11, 10]
  If one side has nobody the other shares the whole pot:
    hands: [Ks high, Qd high, 4c high]
    pot: 7
    awards: [4, 3, 0]
  Losing your last card takes the pot at once:
    hands: [5s 5h 5d 9c 9d]
    table: {row: 5c 9h}
    moves: check, check, check, check
    payoffs: [3, -1, -1, -1]
  Players who go out together share:
    hands: [5s 5h 9c 9d Kd, 5d 9s Kc Kh 2c]
    table: {row: 5c 2d 9h Ks}
    moves:
      - check, check, check, check
      - check, check, check, check
      - check, check, check, check
    payoffs: [1, 1, -1, -1]
  A repeated rank is replaced from the deck:
    table: {row: 5c 9h 5d, current: Kd}
    moves:
      - check, check, check, check
      - check, check, check, check
    expect: [called is K, count(turned) is 3]
