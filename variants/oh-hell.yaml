name: Oh Hell
summary: Bid how many tricks you will take, and take exactly that many. The hands shrink to one card and grow again.
family: tricks
players: 3-7
use: [tricks]

options:
  most_cards: {default: 7, from: 1, to: 17}
  back_up: true
  hook: true
  bonus: {default: 10, from: 0}
  misses_score: true

zones:
  turned: public

each game:
  player.points: 0
each deal:
  player.bid: none
  total_bid: 0

display: {trump: public, bid: public, points: public}

define:
  trump: top(turned).suit
  longest: min(most_cards, floor(51 / count(players)))
  hand_size: abs(longest - deal_number) + 1
  last_deal: (2 * longest - 1 if back_up else longest)
  may_bid(number): not hook or player is not dealer or total_bid + number is not hand_size
  earned:
    if tricks is bid: tricks + bonus
    if misses_score: tricks
    else: 0

phases:
  deal:
    - deal hand_size to each player
    - deal 1 to turned
    - announce trump
  bidding:
    - ask each player:
        bid number from 0 to hand_size if may_bid(number):
          - set bid to number
          - add number to total_bid
  play:
    - do play_tricks(left_of(dealer))
  scoring:
    - for each player:
        - add earned to points because "bid {bid} and took {tricks}"

until: deal_number is last_deal
payoff: points

wording:
  hand_size:
    - >-
      The hand size starts at {most_cards}, or at the most that leaves a card to turn up. It goes down by one with each
      deal until it is one.
    - if back_up: Then it goes up again.
  last_deal:
    if back_up: The last deal is the one in which the hands are back at their first size.
    else: The last deal is the one in which each player has one card.
  may_bid:
    if hook: The dealer may not make the bid that would bring all the bids to the number of tricks.

strategies:
  sensible:
    - bid count(hand where card.rank is A or card.suit is trump and card.rank >= 9)
    - play offered with highest (card.suit is trump, card.rank) if tricks < bid and trick is empty
    - play offered where strength(card) > strength(winning) with lowest strength(card) if tricks < bid
    - play offered where strength(card) < strength(winning) with highest card.rank if tricks is bid
    - play offered with lowest (card.suit is trump, card.rank)

rulings:
  bidding:
    - You bid aloud and in turn, the dealer last.
    - if hook: You may bid none, unless you are the dealer and the bids would then add up to the hand size.
      else: You may bid none.
  play: Trumps may be led at any time.

examples:
  The dealer may not make the bids add up:
    players: 3
    moves: not bid 8, bid 3, bid 2, not bid 2, bid 3
    to act: [0]
  Without the hook, the dealer may:
    options: {hook: false}
    moves: bid 3, bid 2, bid 2
    to act: [0]
  A trump beats the ace of the suit led:
    hands: [As Ks Qs 9h 8h 4d 3d, Ah Kh 7h Jd Td 5c 2c, Js 8s 3s Qh Ad Kc Qc]
    table: {turned: 9c}
    moves: bid 2, bid 2, bid 2, play As, play 2c, play 3s
    to act: [1]
    expect: seat(1).tricks is 1
  An exact bid earns the bonus, and a miss only its tricks:
    options: {most_cards: 1}
    hands: [As, 2h, Ks]
    table: {turned: 9h}
    moves: bid 0, bid 0, bid 0
    payoffs: [10, 1, 10]
  Where misses do not score, they get nothing:
    options: {most_cards: 1, misses_score: false}
    hands: [As, 2h, Ks]
    table: {turned: 9h}
    moves: bid 0, bid 0, bid 0
    payoffs: [10, 0, 10]
  The next deal has one card fewer:
    options: {most_cards: 2}
    hands: [As Ah, 2s 2h, 3s 3h]
    table: {turned: 9c}
    moves: bid 2, bid 0, bid 1, play As, play 2s, play 3s, play Ah, play 2h, play 3h
    to act: [1]
    expect: [count(seat(0).hand) is 1, seat(0).points is 12, last_deal is 3]
