name: Indian Poker
summary: Hold one card to your forehead, so that everyone sees it but you. Bet once; the highest card wins.
notes: Also called Blind Man's Bluff.
family: poker
players: 2-10
use: [ante, limit-betting]

options:
  suits_break_ties: false

values:
  suit_order: {clubs: 1, diamonds: 2, hearts: 3, spades: 4}

zones:
  hand: others

define:
  held: top(hand)
  strength: (held.rank, (held.suit_order if suits_break_ties else 0))

phases:
  deal:
    - deal 1 to each player
  betting:
    - bet from first(players)

win:
  highest: strength
  with: held

strategies:
  sensible:
    - bet max_bet if all(top(other.hand).rank <= 7 for other in players - player)
    - bet max_bet if chance(1/6)
    - check
    - fold if any(top(other.hand).rank >= Q for other in players - player)
    - call

rulings:
  suits_break_ties:
    if suits_break_ties: Of equal ranks, spades beat hearts, then diamonds, then clubs.
    else: Equal ranks share the pot.
  betting: If you fold, you still may not look at your card.

examples:
  The highest card wins:
    hands: [Ks, Ah, 2c]
    moves: bet 2, call, fold
    payoffs: [-3, 4, -1]
  Equal ranks share:
    hands: [9s, 9h]
    pot: 6
    awards: [3, 3]
  Where suits break ties, spades are highest:
    options: {suits_break_ties: true}
    hands: [9s, 9h]
    pot: 6
    awards: [6, 0]
