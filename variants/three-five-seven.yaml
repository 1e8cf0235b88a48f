name: Three-Five-Seven
summary: >-
  Stay or drop on three, five and seven cards, with that rank wild. Losers pay the winner; stay alone often enough and
  the pot is yours.
family: stay or drop
players: 2-7

options:
  ante: {default: 1, from: 1}
  legs_to_win: {default: 3, from: 1}
  cap: {default: 30, from: 1}
  max_deals: {default: 12, from: 1}
  only_worst_pays: false

stacks: {least: ante, side pots: false}

each game:
  player.legs: 0
each deal:
  wild: 3

display: {legs: public, wild: public}

define:
  strength: poker(hand, hand where card.rank is wild)
  stayers: players where player chose stay
  best: stayers with highest strength
  beaten: stayers where player not in best
  payers: (beaten with lowest strength if only_worst_pays else beaten)
  price_of_losing: min(pot, cap)
  leaders: players with highest legs

worth: strength

procedures:
  contest:
    - ask each player at once:
        stay:
        drop:
    - if count(stayers) is 1:
        - add 1 to first(stayers).legs because "stayed alone"
        - if first(stayers).legs is legs_to_win:
            - end deal won by stayers because "for {legs_to_win} legs"
    - else:
        - for each player in stayers:
            - show hand to each other in stayers where other is not player
        - pay floor(price_of_losing / max(1, count(best))) from payers to best because "had the worse hand"

phases:
  ante:
    - collect ante from each player
  threes:
    - deal 3 to each player
    - do contest
  fives:
    - deal 2 to each player
    - set wild to 5
    - do contest
  sevens:
    - deal 2 to each player
    - set wild to 7
    - do contest
  time_up:
    - if deal_number is max_deals:
        - end deal won by leaders

until: winners is not empty

strategies:
  sensible:
    - stay if count(hand) is 3 and category(strength) >= pair
    - stay if count(hand) is 5 and category(strength) >= two_pair
    - stay if category(strength) >= straight or chance(1/10)
    - drop

wording:
  wild: the wild rank
  contest:
    - >-
      Everyone says “stay” or “drop”, in secret and all at once. If you alone stay, you gain a leg, and with
      {legs_to_win} legs you take the pot at once. If several stay, they show each other their hands, and the best poker
      hand wins, with the wild rank wild. Each beaten player pays the winner what the pot holds, but at most {cap}
      chips; equal winners share that, rounded down.
    - if only_worst_pays: But of the beaten hands, only the worst pays.

rulings:
  ante: Everyone antes for every deal. If you run short, here or in paying a winner, you pay what you have and play on.
  contest:
    always: >-
      Dropping lasts for one round: you still get cards, and may stay in the next. Stayers show their hands only to each
      other. Losers pay the winner, not the pot; tied winners share each payment, rounded down.
  legs: You earn a leg only by being the one player to stay. With {legs_to_win} legs you take the pot at once.
  wild: Only one rank is wild at a time. Threes are plain again once fives are wild.
  time_up: If nobody has won after {max_deals} deals, those with the most legs share the pot.

examples:
  Threes are wild, and losers pay the winner what the pot holds:
    hands: [3s 4d 9c, As Kd Qc, 8s 8d 2c]
    moves: stay, stay, stay
    expect: [pot is 3, seat(0).net is 5, seat(1).net is -4, seat(2).net is -4]
  The table may let only the worst hand pay:
    options: {only_worst_pays: true}
    hands: [3s 4d 9c, As Kd Qc, 8s 8d 2c]
    moves: stay, stay, stay
    expect: [seat(0).net is 2, seat(1).net is -4, seat(2).net is -1]
  With five cards fives are wild and threes are not:
    hands: [3s 3d 9c Jd Kh, 5s 8d 2c Qh 4c]
    moves: drop, drop, stay, stay
    expect: [seat(1).net is 1]
  Staying alone earns a leg, and enough legs take the pot:
    moves: stay, drop, stay, drop, stay, drop
    payoffs: [1, -1]
  Each deal has a new ante, and legs are kept:
    moves: stay, drop, drop, drop, drop, drop
    expect: [pot is 4, seat(0).legs is 1, wild is 3]
  When time is up the most legs win:
    options: {max_deals: 1}
    moves: drop, stay, drop, drop, drop, drop
    payoffs: [-1, 1]
