name: Guts
summary: Stay or drop on two cards, all at once. The best hand takes the pot, and the others who stayed match it.
family: stay or drop
players: 2-10
use: [ante, matching-the-pot]

options:
  ante: {default: 1, from: 1}
  hand_size: {default: 2, from: 2, to: 5}
  wimp_pays: false

define:
  strength: poker(hand)
  wimps: seated with highest strength
  losers: players where player not in winners

worth: strength

phases:
  deal:
    - deal hand_size to each player
  commit:
    - if not last_deal:
        - do fix_price
        - ask each player at once:
            stay:
            drop:
              - fold player
    - else:
        - say "this is the last deal, so everyone stays"
  wimp_rule:
    - if wimp_pays and players is empty:
        - for each player in seated:
            - show hand
        - collect price_of_losing from wimps into the main pot because "dropped with the best hand"
  matching after win:
    - do match_pot(losers) because "stayed and lost"

win:
  highest: strength

until: pot is 0

strategies:
  sensible:
    - stay if hand_size <= 3 and category(strength) >= pair
    - stay if hand_size is 2 and max(card.rank for card in hand) is A and min(card.rank for card in hand) >= 9
    - stay if hand_size is 2 and count(players) <= 4 and max(card.rank for card in hand) >= K
    - stay if category(strength) >= two_pair
    - stay if category(strength) is pair and chance(1/3)
    - drop

rulings:
  ante: You ante once a game. After that the losers feed the pot.
  commit: If just one player stays, they take the pot unshown and the game ends. If nobody stays, the pot stays.
  wimp_rule:
    if wimp_pays: When nobody stays all hands are shown and the best one matches the pot.
  win: Equal hands share the pot, and neither matches it.
  last_deal: In the last deal everyone shows, the best hand takes the pot, and nobody matches it.

examples:
  A lone stayer ends the game:
    players: 3
    moves: drop, stay, drop
    payoffs: [-1, 2, -1]
  Each loser matches the pot, and a pair beats ace high:
    hands: [2s 2d, As Kd, Qs Js, 7c 4d]
    moves: stay, stay, stay, drop
    expect: [pot is 8, seat(0).net is 3, seat(1).net is -5, seat(3).net is -1]
  The price stops at the cap:
    options: {ante: 5, cap: 6}
    hands: [2s 2d, As Kd]
    moves: stay, stay
    expect: [pot is 6]
  Equal hands share, and the game ends:
    hands: [As Kd, Ah Kc, 7c 4d, 8c 2d]
    moves: stay, stay, drop, drop
    payoffs: [1, 1, -1, -1]
  If nobody stays the pot stays:
    moves: drop, drop
    expect: [deal_number is 2, pot is 2]
  The wimp with the best hand matches the pot:
    options: {wimp_pays: true}
    hands: [As Kd, 7c 4d]
    moves: drop, drop
    expect: [pot is 4, seat(0).net is -3]
  The last deal is a plain showdown:
    options: {max_deals: 1}
    hands: [As Kd, 7c 4d]
    payoffs: [1, -1]
  A loser who runs out of chips is dealt in no more:
    stacks: [10, 2, 10]
    hands: [As Ad, 7c 4d, 8c 2d]
    moves: stay, stay, drop
    expect: [pot is 1, seat(1) not in seated]
