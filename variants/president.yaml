name: President
summary: >-
  Beat the last play or pass, and be the first out of cards. The last one out gives their best cards to the first.
family: shedding and asking
players: 3-7

options:
  deals: {default: 3, from: 1, to: 20}
  tribute: {default: 1, from: 0, to: 3}
  equal_beats: false
  pass_is_final: false

deck: {ranks: 3 4 5 6 7 8 9 T J Q K A 2}

zones:
  trick: public
  discards: hidden

each game:
  president: none
  scum: none
  player.points: 0
each deal:
  leader: none
  size: 0
  player.passed: false
  player.place: none

display: {president: public, scum: public, points: public, place: public}

define:
  holding: players where hand is not empty
  beats(card): card.rank > top(trick).rank or equal_beats and card.rank is top(trick).rank
  may_answer: player is not leader and not passed and count(hand) >= size and count(holding) > 1
  reward: (2 if place is 1 else 1)

procedures:
  take_lead:
    - set leader to player
    - if hand is empty:
        - set place to count(players) - count(holding)
    - if not pass_is_final:
        - do clear_passes
  clear_passes:
    - for each player:
        - set passed to false
  play_trick:
    - let opener be first(each player from leader where hand is not empty)
    - ask opener:
        lead 1 to 4 cards of one rank from hand:
          - move cards to trick
          - set size to count(cards)
          - do take_lead
    - repeat while any(may_answer for player in players):
        - ask each player from left_of(opener) where may_answer:
            play size cards of one rank from hand where beats(card):
              - move cards to trick
              - do take_lead
            pass:
              - set passed to true
    - move trick to discards
    - do clear_passes

phases:
  deal:
    - deal all to each player
  exchange:
    - if president is not none and tribute > 0:
        - move top(sorted(scum.hand), tribute) to president.hand because "as tribute"
        - ask president:
            give tribute cards from hand:
              - move cards to scum.hand
  play:
    - set leader to (first(players) if president is none else president)
    - repeat while count(holding) > 1:
        - do play_trick
  scoring:
    - set president to first(players where place is 1)
    - set scum to first(holding)
    - for each player where place is 1 or place is 2:
        - add reward to points because "for place {place}"

until: deal_number is deals
next dealer: scum
payoff: points

wording:
  play_trick:
    - The leader, or else the next player who has cards, leads one to four cards of one rank.
    - if equal_beats: Going clockwise, each player then passes, or plays as many cards of one rank, the same or higher.
      else: Going clockwise, each player then passes, or plays as many cards of one higher rank.
    - if pass_is_final: If you pass, you are out of this trick.
      else: If you pass, you may come in again after another play.
    - When nobody can or will answer, the cards are put aside, and whoever played last is the leader.
  scoring: >-
    The first player out becomes the president and scores 2 points, and the second scores 1. The player who is left
    with cards becomes the scum.

strategies:
  sensible:
    - lead hand with lowest card.rank
    - pass if top(trick).rank >= K and count(hand) > 6 and chance(1/2)
    - play offered with lowest card.rank
    - pass
    - give first(sorted(hand), tribute)

rulings:
  deal: All the cards are dealt, so some players may have one more than others. Twos are high and suits do not count.
  tribute:
    if tribute > 0: The president sees the scum's best cards before choosing what to give back.
  play_trick:
    always: Whoever played last leads the next trick; if they are out, the next player on their left does.
  play: The president leads, or in the first deal the player on the dealer's left. Nobody changes seats.

examples:
  A pair is beaten only by a higher pair, and twos are high:
    hands: [9s 9h, 9d 9c As 2s 2h, Ks Kh]
    moves: lead 9s 9h, not play As, not play 9d 9c, not play As 2s, play 2s 2h, not play Ks Kh, pass, pass
    to act: [1]
    expect: [trick is empty]
  Where equal beats, the same rank will do:
    options: {equal_beats: true}
    hands: [9s, 9d, 8s]
    moves: lead 9s, play 9d, not play 8s
    to act: [2]
  You may play after passing:
    hands: [4s, As, 5s]
    moves: lead 4s, pass, play 5s, pass, 1 play As
    to act: [2]
  Where a pass is final, you are out of the trick:
    options: {pass_is_final: true}
    hands: [4s, As, 5s]
    moves: lead 4s, pass, play 5s, pass
    to act: [2]
    expect: [trick is empty]
  The scum deals, and pays the president their best card:
    players: 4
    deck:
      - >-
        3s 6s 9s Qs 3h 6h 9h Qh 3d 6d 9d Qd 3c 6c 9c Qc 4s 7s Ts Ks 4h 7h Th Kh 4d 7d Td Kd 4c 7c Tc Kc
        5s 8s Js As 5h 8h Jh Ah 5d 8d Jd Ad 5c 8c Jc Ac 2s 2h 2d 2c
      - 3s 3h 3d 2s 2h 2d 2c
    moves:
      - lead 3s 3h 3d 3c, pass, pass, pass, lead 4s 4h 4d 4c, pass, pass, pass
      - lead 5s 5h 5d 5c, pass, pass, pass, lead 2s, pass, pass, pass
      - 1 lead 6s 6h 6d 6c, pass, pass, lead 7s 7h 7d 7c, pass, pass, lead 8s 8h 8d 8c, pass, pass, lead 2h, pass, pass
      - 2 lead 9s 9h 9d 9c, pass, lead Ts Th Td Tc, pass, lead Js Jh Jd Jc, pass, lead 2d
      - 0 give 3s
    to act: [0]
    expect:
      - dealer is seat(3)
      - 2s in seat(0).hand
      - 3s in seat(3).hand
      - seat(0).points is 2
      - seat(1).points is 1
      - seat(2).points is 0
