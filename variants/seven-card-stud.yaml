name: Seven-Card Stud
summary: Two cards down, four up and one down, with five rounds of betting. The best five of your seven win.
family: poker
players: 2-8
use: [ante]

options:
  bring_in: {default: 2, from: 0, to: small_bet - 1}
  small_bet: {default: 5, from: 1, to: big_bet}
  big_bet: {default: 10, from: 1}
  max_raises: {default: 3, from: 0}
  full_bring_in: false
  double_on_pair: false
  half_bet_rule: false

values:
  suit_order: {clubs: 1, diamonds: 2, hearts: 3, spades: 4}

zones:
  board: public

betting:
  min: small_bet
  max: small_bet
  raises: max_raises
  half bet rule: half_bet_rule
  rounds:
    opening: {bring in: bring_in}
    open_pair: {max: big_bet, nothing between: true}
    big: {min: big_bet, max: big_bet}

define:
  wilds: empty
  showing: hand where card.shown
  door_card: first(showing)
  low_door: first(players with lowest (door_card.rank, door_card.suit_order))
  bringer: first((each player from low_door where stack > 0) otherwise players)
  best_showing: first(players with highest poker(showing, wilds))
  open_pair: double_on_pair and any(category(poker(showing)) >= pair for player in players)
  best_hand: poker(hand + board, wilds)

worth: best_hand

procedures:
  up_card:
    - deal 1 to player face up
  up_cards:
    - for each player:
        - do up_card

phases:
  third_street:
    - deal 2 to each player
    - do up_cards
    - if bring_in > 0 and full_bring_in:
        - bet opening from bringer
    - else if bring_in > 0:
        - let opener be bringer
        - post bring_in from opener because "as the bring-in"
        - bet from left_of(opener)
    - else:
        - bet from best_showing
  fourth_street:
    - do up_cards
    - if open_pair:
        - bet open_pair from best_showing
    - else:
        - bet from best_showing
  fifth_street:
    - do up_cards
    - bet big from best_showing
  sixth_street:
    - do up_cards
    - bet big from best_showing
  seventh_street:
    - if count(deck) >= count(players):
        - deal 1 to each player
    - else:
        - deal 1 to board
    - bet big from best_showing

win:
  highest: best_hand

wording:
  showing: your face-up cards
  open_pair:
    always: anyone shows a pair
  bringer: >-
    The bringer is the player with the lowest card face up; of equal ranks, the lower suit is the lower card. If that
    player is all in, it is the next player on their left who has chips.

strategies:
  sensible:
    - raise if category(best_hand) >= three_of_a_kind and best_hand > poker(best_showing.showing, wilds)
    - bet if category(best_hand) >= two_pair or category(best_hand) is pair and count(hand) <= 4
    - check
    - fold if best_hand < poker(best_showing.showing, wilds) and count(hand) > 3
    - call if category(best_hand) >= pair or count(hand) <= 4 and max(card.rank for card in hand) >= K
    - fold

rulings:
  bring_in:
    if bring_in > 0: >-
      The others may call the bring-in, or complete it to {small_bet}, which is the bet and not a raise. If all just
      call, the round is over.
    else: The best card showing speaks first.
  seventh_street:
    always: No cards are burnt. If too few are left to go round, one is dealt face up for everyone to use.

examples:
  The lowest card brings it in, and clubs are the lowest suit:
    hands: [As Ks 2d, Ah Kh 2c, 3s 4s Ad]
    to act: [2]
    expect: [seat(1).staked is 2]
  The bring-in is completed, not raised:
    hands: [As Ks 2d, Ah Kh 9c, 3s 4s Ad]
    moves: not raise 7, raise 5, raise 10, raise 15, raise 20, not raise 25
    to act: [2]
  Where the table allows it, the bring-in may be a full bet, and its maker has then acted:
    options: {full_bring_in: true}
    hands: [As Ks 2d, Ah Kh 9c, 3s 4s Ad]
    moves: not check, not bet 3, 0 bet 5, call, call
    expect: [pot is 18, count(seat(0).hand) is 4]
  With a pair showing on fourth street anyone may double the bet, and it then stays doubled:
    options: {double_on_pair: true}
    hands: [As Ks 2d 2h, Ah Kh 9c Ac, 3s 4s Ad Kd]
    moves: call, call, check, not bet 7, bet 5, not raise 12, raise 15, not raise 20, raise 25
    to act: [1]
  Under the half-bet rule a smaller all-in is completed:
    options: {half_bet_rule: true, bring_in: 0}
    stacks: [3, 50, 50]
    hands: [As Ks Ad, Ah Kh 9c, 3s 4s 2d]
    moves: bet 2, not raise 7, raise 5, raise 10
    to act: [1]
  If all call the bring-in, the best hand showing opens the next round:
    hands: [As Ks 2d 2h, Ah Kh 9c Ac, 3s 4s Ad Kd]
    moves: call, call
    to act: [0]
  The bet doubles on fifth street, and the best five of seven win:
    hands: [As Ks 2s 7s 9d Jd 4s, Ah Ad Ac 3h 8c Tc 5d]
    moves: call, not bet 10, bet 5, call, not bet 5, bet 10, call, check, check, check, check
    payoffs: [18, -18]
  If eight players stay to the end, they share a last card:
    players: 8
    options: {bring_in: 0}
    moves:
      - check, check, check, check, check, check, check, check
      - check, check, check, check, check, check, check, check
      - check, check, check, check, check, check, check, check
      - check, check, check, check, check, check, check, check
    expect: [count(board) is 1, count(seat(0).hand) is 6]
