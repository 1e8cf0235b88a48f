name: Whist
summary: Partners sit opposite and play thirteen tricks. Each trick beyond six scores a point.
family: tricks
players: 4
teams: 2
use: [tricks]

options:
  game_at: {default: 5, from: 1, to: 25}
  honors: false

each game:
  team.score: 0
each deal:
  trump: none

display: {trump: public, score: public}

define:
  odd_tricks: tricks + partner.tricks - 6
  honors_held: count(pack where card.suit is trump and card.rank >= J and card.played_by in team)
  honor_points: (4 if honors_held is 4 else 2)
  game_won: any(score >= game_at for player in players)

procedures:
  score_honors:
    - let holder be first(players with highest honors_held)
    - if holder.honors_held >= 3 and holder.score < game_at - 1:
        - add holder.honor_points to holder.score because "for honors"

phases:
  deal:
    - deal 13 to each player
    - show top(dealer.hand)
    - set trump to top(dealer.hand).suit
  play:
    - do play_tricks(left_of(dealer))
  scoring:
    - let taker be first(players with highest odd_tricks)
    - add taker.odd_tricks to taker.score because "for the tricks over six"
    - if honors and not game_won:
        - do score_honors

until: game_won
payoff: score - left_of(player).score

wording:
  odd_tricks: Your odd tricks are those that you and your partner took beyond six.
  honors_held: >-
    Your honors held are how many of the ace, king, queen and jack of trumps you and your partner were dealt.
  honor_points: All four honors score 4 points, and three score 2.
  payoff: The team with the higher score wins.

strategies:
  sensible:
    - play offered where card.rank is A if trick is empty
    - play offered where card.suit is not trump with highest card.rank if trick is empty
    - play offered with lowest (card.suit is trump, card.rank) if winning.played_by is partner
    - play offered where strength(card) > strength(winning) with highest card.rank if count(trick) is 2
    - play offered where strength(card) > strength(winning) with lowest strength(card)
    - play offered with lowest (card.suit is trump, card.rank)

rulings:
  deal: The dealer's last card stays face up until it is played.
  game_at:
    always: Short whist goes to 5 points, the American game to 7 and long whist to 9.
  score_honors: Tricks are scored before honors, and a side that is one point short of game cannot score honors.
  payoff: You win or lose the difference between the two sides' scores.

examples:
  The dealer's last card is trump, and takes a trick from the ace led:
    hands: [As, 2s, 3s, 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2h]
    moves: play As, play 2s, play 3s, play 2h
    to act: [3]
    expect: [trump is hearts]
  You must follow suit:
    hands: [As, 2s 2h]
    moves: play As, not play 2h, play 2s
    to act: [2]
  All thirteen tricks score seven for both partners:
    hands:
      - 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As
      - 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad
      - 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac
      - 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2h
    moves:
      - play 2s, play 2d, play 2c, play 2h, play 3h, play 3s, play 3d, play 3c, play 4h, play 4s, play 4d, play 4c
      - play 5h, play 5s, play 5d, play 5c, play 6h, play 6s, play 6d, play 6c, play 7h, play 7s, play 7d, play 7c
      - play 8h, play 8s, play 8d, play 8c, play 9h, play 9s, play 9d, play 9c, play Th, play Ts, play Td, play Tc
      - play Jh, play Js, play Jd, play Jc, play Qh, play Qs, play Qd, play Qc, play Kh, play Ks, play Kd, play Kc
    payoffs: [-7, 7, -7, 7]
  Four honors score four more:
    options: {honors: true, game_at: 9}
    hands:
      - 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As
      - 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad
      - 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac
      - 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2h
    moves:
      - play 2s, play 2d, play 2c, play 2h, play 3h, play 3s, play 3d, play 3c, play 4h, play 4s, play 4d, play 4c
      - play 5h, play 5s, play 5d, play 5c, play 6h, play 6s, play 6d, play 6c, play 7h, play 7s, play 7d, play 7c
      - play 8h, play 8s, play 8d, play 8c, play 9h, play 9s, play 9d, play 9c, play Th, play Ts, play Td, play Tc
      - play Jh, play Js, play Jd, play Jc, play Qh, play Qs, play Qd, play Qc, play Kh, play Ks, play Kd, play Kc
    payoffs: [-11, 11, -11, 11]
