name: Follow the Queen
summary: Seven-card stud with queens wild, and with them the rank of the card that follows the latest queen face up.
extends: seven-card-stud

options:
  bring_in: 0
  queens_wild: true

each deal:
  after_queen: false
  wild_rank: none

display: {wild_rank: public}

define:
  wilds: pack where card.rank is wild_rank or queens_wild and card.rank is Q

procedures:
  up_card:
    - do inherited
    - if top(showing).rank is Q:
        - set wild_rank to none
    - else if after_queen:
        - set wild_rank to top(showing).rank
    - set after_queen to top(showing).rank is Q

wording:
  up_cards: >-
    Deal each player in turn one card face up. After a queen there is no wild rank, until the next card that comes
    face up and is not a queen: its rank becomes the wild rank.

strategies:
  sensible:
    - raise if category(best_hand) >= four_of_a_kind
    - bet if category(best_hand) >= straight or category(best_hand) >= three_of_a_kind and count(hand) <= 5
    - check
    - call if category(best_hand) >= three_of_a_kind or count(hand) <= 5 and category(best_hand) >= pair
    - fold

rulings:
  up_card: >-
    The card that follows is the next one dealt face up to a player, even in the next round. A new queen cancels the
    old wild rank, so if the last card face up is a queen, no rank follows it.
  wilds:
    always: Five of a kind beats a straight flush. Wild cards count in deciding who bets first.

examples:
  The card after a queen is wild:
    hands: [As Ks Qd, Ah Kh 7c, 2s 5s Jd]
    expect: [wild_rank is 7, 7h in wilds, Qs in wilds, Jd not in wilds]
  A new queen changes the wild rank, even across rounds:
    hands: [As Ks Qd 4c 9d, Ah Kh 7c Qc 2d]
    moves: check, check, check, check
    expect: [wild_rank is 9, 7c not in wilds]
  Until a card follows a new queen, only queens are wild:
    hands: [As Ks Qd 4c, Ah Kh 7c Qc]
    moves: check, check
    expect: [count(wilds) is 4]
  Wild cards count at the showdown:
    hands: [7s Qh 5d 5c 2d Kc 9h, As Ah Ad Js Jd 2c 3d]
    given: {wild_rank: 7}
    pot: 10
    awards: [10, 0]
