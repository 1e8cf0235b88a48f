name: Briscola
summary: Play any card, and draw after each trick. Of the 120 points in the pack, most are in the aces and threes.
family: tricks
players: 2-6
teams: (position(players, player) mod 2 if count(players) in (4, 6) else position(players, player))
use: [italian-pack, tricks]

options:
  exchange: false
  last_look: true

deck: {ranks: 2 4 5 6 7 J knight K 3 A}

values:
  pips: {A: 11, 3: 10, K: 4, knight: 3, J: 2, others: 0}

zones: {upcard: public, aside: public}

each deal:
  trump: none
  player.points: 0

display: {trump: public}
worth: team_points

define:
  may_follow: hand
  team_points: sum(points for player in team)
  small_trump: hand where card.suit is trump and card.rank is (7 if top(upcard).rank > 7 else 2)

procedures:
  take_trick:
    - add total(trick, pips) to leader.points
    - do inherited
    - if upcard is not empty:
        - do draw
  draw:
    - if exchange:
        - ask each player from leader where tricks > 0:
            exchange if small_trump is not empty:
              - swap small_trump for upcard
            pass:
    - for each player from leader:
        - if deck is empty:
            - move upcard to hand
        - else:
            - deal 1 to player
    - if last_look and upcard is empty and count(players) is 4:
        - for each player:
            - show hand to partner

phases:
  deal:
    - if count(players) is 3:
        - move 2c to aside
    - if count(players) is 6:
        - move pack where card.rank is 2 to aside
    - deal 3 to each player
    - deal 1 to upcard
    - set trump to top(upcard).suit
  play:
    - do play_tricks(left_of(dealer))

payoff: team_points

wording:
  teams: Two, three or five play each for themselves. Four or six play in two teams, whose members sit alternately.
  may_follow: You may play any card; you need not follow suit.
  team_points: the points in your side's tricks
  payoff: The side with the most points wins. Between two sides that takes 61, and 60 each is a draw.

rulings:
  deal: So that the cards come out even, the two of cups is left out with three players, and all the twos with six.
  teams: Five play the plain game, with no auction and no called partner.
  play: Play goes clockwise here, though in Italy it goes the other way.
  exchange:
    if exchange: >-
      A player who has won a trick may take the upcard just before a draw, giving the seven of trumps for a better one,
      or else the two.
  last_look:
    if last_look: If four play, once the last card is drawn, partners look at each other's hands.

examples:
  The three beats the king, and the winner draws first:
    deck: Ks 3s 2d 4d 5d 6d 7b As Ad
    moves: play Ks, play 3s
    to act: [1]
    expect: [seat(1).points is 14, As in seat(1).hand, Ad in seat(0).hand]
  You need not follow suit, and the lowest trump beats an ace:
    hands: [As, Ks 2b]
    table: {upcard: 7b}
    moves: play As, play 2b
    expect: seat(1).points is 11
  A card of another suit never wins:
    hands: [2s, Ad]
    table: {upcard: 7b}
    moves: play 2s, play Ad
    expect: seat(0).points is 11
  Three play without a two:
    players: 3
    expect: [2c in aside, count(deck) is 29]
    ends: yes
  Six play in two teams of three, without the twos:
    players: 6
    expect: [count(aside) is 4, count(deck) is 17, seat(0).team is seat(0) + seat(2) + seat(4)]
    ends: yes
  Partners add their points together:
    hands: [As, 2s, 3s, Ks]
    table: {upcard: 7b}
    moves: play As, play 2s, play 3s, play Ks
    expect: [seat(2).team_points is 25, seat(1).team_points is 0]
    ends: yes
  The seven of trumps may be given for the upcard:
    options: {exchange: true}
    hands: [As 7b, 2s]
    table: {upcard: Ab}
    moves: play As, play 2s, exchange
    expect: [Ab in seat(0).hand, 7b in upcard]
