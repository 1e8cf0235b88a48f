name: Shoe
summary: >-
  Rounds against the house, each from a fresh shoe or all from one that lasts. A game that uses it moves the cards of a
  round to `used_cards` if the shoe lasts.
use: [wagers]

options:
  max_deals: {default: 1, from: 1, to: 1000}
  lasting_shoe: false
  penetration: {default: 75, from: 1, to: 100}

zones:
  deck: {lasts: lasting_shoe}
  used_cards: {seen: hidden, lasts: lasting_shoe, lies: stack}

define:
  shoe_reserve: 0
  shoe_spent: 100 * count(used_cards) >= penetration * count(pack) or count(deck) < shoe_reserve

procedures:
  refill_shoe:
    - if lasting_shoe and deck is empty:
        - do shuffle_shoe
  shuffle_shoe:
    - move used_cards to deck
    - shuffle deck

phases:
  new_round:
    - if max_deals > 1:
        - fold players where stack < min_wager
    - if lasting_shoe and shoe_spent:
        - do shuffle_shoe

until: deal_number is max_deals or all(stack < min_wager for player in seated)
next dealer: top(seated)

wording:
  new_round:
    - if max_deals > 1: Whoever has fewer than {min_wager} chips sits out.
    - if lasting_shoe: >-
        The shoe is shuffled, with the used cards, once {penetration} in a hundred of its cards have been used or too
        few are left to deal.
  next dealer: The house always deals.
