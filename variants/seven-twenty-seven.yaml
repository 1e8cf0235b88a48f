name: Seven Twenty-Seven
summary: Draw towards 7 or 27. The nearest to each split the pot.
family: counting
players: 4-10
use: [ante, limit-betting]

options:
  low: 7
  high: 27
  declare: true
  draw_face_up: true

values:
  points: {A: 1 or 11, J Q K: 0.5, others: number}

each deal:
  leader: dealer

define:
  may_hit: deck is not empty
  total_for(target): nearest(totals(hand, points), target)
  distance(target): abs(total_for(target) - target)
  miss(target): (distance(target), total_for(target))

worth: totals(hand, points)

phases:
  deal:
    - deal 1 to each player face up
    - deal 1 to each player
  draw:
    - repeat until nobody chose hit:
        - set leader to left_of(leader)
        - ask each player from leader:
            hit if may_hit:
              - if draw_face_up:
                  - deal 1 to player face up
              - else:
                  - deal 1 to player
            stand:
        - bet from leader

win:
  declare: declare
  sides:
    high:
      lowest: miss(high)
      with: total_for(high)
    low:
      lowest: miss(low)
      with: total_for(low)

wording:
  may_hit: You can hit only while the deck has cards.

strategies:
  sensible:
    - stand if min(distance(low), distance(high)) <= 0.5
    - hit if min(totals(hand, points)) <= low - 2
    - hit if distance(low) > 1.5 and min(totals(hand, points)) <= high - 4 and distance(high) > 2
    - stand
    - bet max_bet if min(distance(low), distance(high)) <= 0.5
    - check
    - fold if min(totals(hand, points)) > high + 3 or to_call * 3 > pot and min(distance(low), distance(high)) > 4
    - call
    - both if max(distance(low), distance(high)) <= 0.5
    - low if distance(low) <= distance(high)
    - high

rulings:
  may_hit: If you stood, you may still hit in a later round. With an empty deck nobody can.
  hit:
    always: Everyone may draw in each round, not the leader alone, and there is no bust.
  draw_face_up:
    if draw_face_up: A drawn card comes face up.
    else: A drawn card comes face down.
  draw:
    always: The round in which nobody hit still has its betting, which is the last.
  win:
    if declare: >-
      If you declare both and are beaten on either side, you win neither; a tie does not beat you. If that would leave
      nobody, nobody is struck.

examples:
  5-A-A is both 7 and 27:
    hands: [5s As Ah both, 4d 2d low, Tc 9c 7h high]
    pot: 20
    awards: [20, 0, 0]
  6 beats 8, and high gets the odd chip:
    hands: [4d 2d low, 5d 3d low, Tc 9c 7h Kh high]
    pot: 21
    awards: [10, 0, 11]
  A high of 26.5 and two lows of 7 get 10, 5 and 5:
    hands: [Kh 6s Tc Td high, 5d 2h low, 3c 4c low]
    pot: 20
    awards: [10, 5, 5]
  A tie does not beat both:
    hands: [5s As Ah both, 4d 3d low]
    pot: 20
    awards: [15, 5]
  If everyone would be struck, nobody is:
    hands: [4d 3d both, Tc 9c 8h both]
    pot: 9
    awards: [4, 5]
  Without declaring, everyone contests both sides:
    options: {declare: false}
    hands: [4d 3d, Tc 9c 8h, 2c 2d]
    pot: 10
    awards: [5, 5, 0]
  The lead moves left, and a round with no hit is the last:
    hands: [5s As Ah, Tc 9c, 4d 2d, 8s 8h]
    moves:
      - hit, stand, stand, stand
      - bet 2, call, call, fold
      - 1 stand, stand, stand
      - 1 check, check, check
      - 0 both, 1 high, 2 low
    payoffs: [7, -3, -3, -1]
  A raise adds at least as much as the last, and there are at most three:
    moves:
      - stand, stand, stand, stand
      - not bet 5, bet 2, not raise 3, raise 4, raise 7, not raise 12, raise 11, not raise 15
      - fold, fold, fold
    payoffs: [-3, -5, -8, 16]
  With the cards drawn face down, only the first is shown:
    options: {draw_face_up: false}
    moves: hit
    expect: [count(seat(0).hand) is 3, count(seat(0).hand where card.shown) is 1]
