name: Chicago
summary: Seven-card stud in which the highest spade in the hole takes half the pot.
extends: seven-card-stud

options:
  low_spade: false

values:
  height: {A: 14, K: 13, Q: 12, J: 11, others: number}

define:
  hole: hand - (first(hand, 6) - first(hand, 2))
  hole_spades: hole where card.suit is spades
  best_spade:
    if hole_spades is empty: none
    if low_spade: first(hole_spades with lowest card.rank)
    else: first(hole_spades with highest card.rank)
  spade_strength:
    if best_spade is none: none
    if low_spade: -best_spade.height
    else: best_spade.height

win:
  sides:
    high:
      highest: best_hand
    spade_in_the_hole:
      highest: spade_strength
      with: best_spade

wording:
  spade_strength:
    - if low_spade: >-
        Your spade strength goes by the lowest spade among your three face-down cards, and the lower is the stronger.
      else: Your spade strength is the rank of the highest spade among your three face-down cards.
    - With no such spade you cannot win this half.

strategies:
  sensible:
    - raise if best_spade is (2s if low_spade else As) or category(best_hand) >= straight
    - bet if best_spade is (2s if low_spade else As) or category(best_hand) >= two_pair
    - check
    - call if category(best_hand) >= pair or count(hand) <= 3
    - call if (best_spade.rank <= 4 if low_spade else best_spade.rank >= Q)
    - fold

rulings:
  low_spade:
    if low_spade: The ace is always high, so the two of spades is best.
  win:
    always: >-
      You may win both halves. If nobody still in has a spade in the hole, the best hand takes it all; it also gets an
      odd chip.

examples:
  The highest spade in the hole takes half, and one face up does not count:
    hands: [Ah 2s As Ad 7c 8d Jh, 3c 4d 9h Tc 2d 6h Ks]
    pot: 11
    awards: [6, 5]
  With no spade in the hole the best hand takes it all:
    hands: [Ah 2c As Ad 7c 8d Jh, 3c 4d Ks Tc 2d 6h 9h]
    pot: 10
    awards: [10, 0]
  In Low Chicago the lowest spade wins:
    options: {low_spade: true}
    hands: [Ah 2s As Ad 7c 8d Jh, 3c 4d 9h Tc 2d 6h Ks]
    pot: 10
    awards: [10, 0]
