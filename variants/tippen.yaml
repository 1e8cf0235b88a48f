name: Tippen
summary: Tap to play your three cards, or pass. Each trick wins a third of the pot, and if you take none you match it.
notes: Also called Dreiblatt.
family: stay or drop
players: 3-5
use: [strict-tricks, matching-the-pot]

options:
  dealer_stake: {default: 3, from: 1}
  max_exchange: {default: 3, from: 0, to: 3}
  forced_first_deal: true

stacks: {least: dealer_stake}
deck: {ranks: 7 8 9 T J Q K A}

zones:
  turned: public
  discards: hidden

define:
  trump: top(turned).suit
  trumps: count(hand where card.suit is trump)
  all_must_play: last_deal or (forced_first_deal and deal_number is 1)
  tricks_left: count(leader.hand) + 1
  trickless: players where tricks is 0 and player not in winners

display: {trump: public}
worth: trumps

procedures:
  take_trick:
    - do inherited
    - award floor(pot / tricks_left) to leader because "for the trick"

phases:
  deal:
    - collect dealer_stake from dealer into the main pot because "as the dealer"
    - deal 3 to each player
    - deal 1 to turned
    - announce trump
    - do fix_price
  commit:
    - ask each player where not all_must_play:
        tap:
        pass:
          - fold player
    - if count(players) < 2:
        - end deal
  exchange:
    - ask each player:
        discard 0 to max_exchange cards from hand:
          - move cards to discards
          - deal count(cards) to player
  play:
    - do play_tricks(first(players))
  penalty after win:
    - if not last_deal:
        - do match_pot(trickless) because "took no trick"

win: last player in

until: pot is 0

strategies:
  sensible:
    - tap if count(players) is 1 or trumps >= 2
    - tap if any(card.suit is trump and card.rank >= J for card in hand)
    - pass
    - discard hand where card.suit is not trump and card.rank < A
    - play offered with highest (card.suit is trump, card.rank) if trick is empty
    - play offered with lowest (card.suit is trump, card.rank)

wording:
  take_trick: >-
    The winner of a trick takes a third of the pot as it stood before play; odd chips go to the later tricks.
  trickless: the players who took no trick

rulings:
  deal: Each dealer adds {dealer_stake} to the pot. The turned card belongs to nobody.
  commit:
    always: If just one player taps, they take the pot. If nobody does, it stays.
  penalty: What the trickless pay makes the next pot. The game ends with a deal that leaves the pot empty.
  last_deal: In the last deal everyone plays, and nobody matches the pot.

examples:
  Each trick wins a third of the pot:
    hands: [As 7d 7c, 7s Ad 8c, 8s 8d Ac]
    table: {turned: 9h}
    moves:
      - discard, discard, discard
      - play As, play 7s, play 8s, play 7d, play Ad, play 8d, play 8c, play Ac, play 7c
    payoffs: [1, 1, -2]
  With no trick you match the pot:
    hands: [Ah Kh Qh, 7s 8s 9s, 7d 8d 9d]
    table: {turned: 9h}
    moves:
      - not pass, discard, discard, discard
      - play Ah, play 7s, play 7d, play Kh, play 8s, play 8d, play Qh, play 9s, play 9d
    expect: [deal_number is 2, pot is 9, seat(1).net is -3, seat(2).net is -6]
  You must beat, and must trump:
    hands: [9s 7d 8d, Ks 7s 9d, 7h Ac Kc]
    table: {turned: 9h}
    moves: discard, discard, discard, play 9s, not play 7s, play Ks, not play Ac, play 7h
    expect: [seat(2).tricks is 1]
  A lone player takes the pot:
    options: {forced_first_deal: false}
    moves: pass, tap, pass
    payoffs: [0, 3, -3]
  If all pass, the next dealer adds to the pot:
    options: {forced_first_deal: false}
    moves: pass, pass, pass
    expect: [pot is 6]
  In the last deal nobody matches the pot:
    options: {max_deals: 1}
    hands: [Ah Kh Qh, 7s 8s 9s, 7d 8d 9d]
    table: {turned: 9h}
    moves:
      - discard, discard, discard
      - play Ah, play 7s, play 7d, play Kh, play 8s, play 8d
    payoffs: [3, 0, -3]
