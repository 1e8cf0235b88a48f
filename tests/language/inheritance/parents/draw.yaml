players: 2
options: {cards: 1}
values:
  points: {A: 11, J Q K: 10, others: number}
define:
  may_hit: count(hand) < 3
  score: total(hand, points)
procedures:
  draw: [deal 1 to player]
phases:
  deal:
    - deal cards to each player
  play:
    - ask dealer:
        hit if may_hit: [do draw]
        stand:
payoff: score
