name: Hearts
summary: Avoid taking hearts and the queen of spades, or else take them all.
family: tricks
players: 4
use: [tricks]

options:
  passing: true
  game_at: {default: 100, from: 1}
  max_deals: {default: none, from: 1}

values:
  cost: {Qs: 13, hearts: 1, others: 0}

each game:
  player.points: 0
each deal:
  broken: false

display: {points: public}

define:
  distance:
    if not passing or deal_number mod 4 is 0: 0
    if deal_number mod 4 is 1: 1
    if deal_number mod 4 is 2: 3
    else: 2
  opening: count(hand) is 13
  may_lead:
    if opening: hand where card is 2c
    if broken: hand
    else: hand where card.suit is not hearts otherwise hand
  may_follow:
    if opening: following otherwise hand where card.cost is 0 otherwise hand
    else: following otherwise hand
  penalty: total(taken, cost)
  moon: any(penalty is 26 for player in players)

procedures:
  take_trick:
    - if not broken and total(trick, cost) > 0:
        - set broken to true
        - say "hearts are broken"
    - do inherited

phases:
  deal:
    - deal 13 to each player
  pass:
    - if distance > 0:
        - ask each player at once:
            pass 3 cards from hand:
              - move cards to left_of(player, distance)
  play:
    - do play_tricks(first(players where 2c in hand))
  scoring:
    - for each player:
        - show taken where card.cost > 0
    - if moon:
        - say "{players with highest penalty} shoots the moon" openly
        - for each player:
            - add 26 - penalty to points
    - else:
        - for each player:
            - add penalty to points

until: deal_number is max_deals or any(points >= game_at for player in players)
payoff: -points

wording:
  pass:
    if passing: >-
      Everyone picks three cards in secret and passes them all at once: to the left in the first deal, to the right in
      the second, and across in the third. The fourth deal has no passing, and then the cycle starts again.
  broken: hearts are broken
  moon: someone has taken all 26 points
  penalty: the points in your tricks
  may_lead: The two of clubs leads the first trick. You may not lead a heart until hearts are broken, unless you hold nothing else.
  may_follow: You must follow suit if you can, and may not play points to the first trick unless you hold nothing else.

rulings:
  distance:
    if passing: Cards go to the left, then to the right, then across, and in every fourth deal they are kept.
  broken: The queen of spades breaks hearts too.
  moon: If you take all 26 points you score none, and each of the others scores 26.

examples:
  The two of clubs leads, and no points fall on the first trick:
    options: {passing: false}
    hands: [2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac, Qs 2h 2d]
    moves: not play Ac, play 2c, not play Qs, not play 2h, play 2d
    to act: [2]
  Hearts cannot be led until they are broken:
    options: {passing: false}
    hands: [2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ah, Ac 2h 2d, 3d, 4d]
    moves: play 2c, play Ac, play 3d, play 4d, not play 2h, play 2d
    to act: [2]
  The first pass goes to the left:
    hands: [As Ks Qs, Ah Kh Qh, Ad Kd Qd, Ac Kc Qc]
    moves: pass As Ks Qs, pass Ah Kh Qh, pass Ad Kd Qd, pass Ac Kc Qc
    expect: [Qs in seat(1).hand, Qc in seat(0).hand]
