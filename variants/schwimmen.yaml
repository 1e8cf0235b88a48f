name: Schwimmen
summary: >-
  Swap cards with the middle to get near 31 in one suit. The lowest hand loses a life, and the last player afloat
  wins.
notes: Also called Thirty-One, Schnauz or Knack.
family: counting
players: 2-8
use: [ante]

options:
  starting_lives: {default: 3, from: 0, to: 10}
  triplet_score: {default: 30.5, from: 0, to: 31}
  fire_burns_all: true
  max_rounds: {default: 10, from: 1, to: 50}

deck: {ranks: 7 8 9 T J Q K A}

values:
  points: {A: 11, J Q K: 10, others: number}

zones:
  packet: hidden
  middle: public
  discards: public

each game:
  player.lives: starting_lives
each deal:
  knocker: none
  passes: 0

display: {lives: public}

define:
  triplet: count(distinct(card.rank for card in hand)) is 1
  fire: triplet and top(hand).rank is A
  long_suit: first(suits with highest total(hand where card.suit is suit, points))
  odd_cards: hand where card.suit is not long_suit
  score:
    if fire: 32
    if triplet: triplet_score
    else: total(hand where card.suit is long_suit, points)
  lightning: any(score >= 31 for player in players)
  all_passed: passes is count(players)
  may_knock: knocker is none
  losers:
    if fire_burns_all and any(fire for player in players): players where not fire
    else: players with lowest score
  survivors: players where lives > 0 or player not in losers

worth: score

procedures:
  take_turn:
    - ask player:
        swap mine from hand, theirs from middle:
          - swap mine for theirs
        swap_all:
          - swap hand for middle
        pass:
        knock if may_knock:
          - set knocker to player
    - set passes to (passes + 1 if player chose pass else 0)
  renew_middle:
    - move middle to discards
    - deal 3 to middle
    - set passes to 0

phases:
  deal:
    - deal 3 to each player
    - deal 3 to packet
    - ask dealer:
        keep:
          - move packet to middle
        switch:
          - move hand to middle
          - move packet to dealer
  play:
    - repeat max_rounds times:
        - for each player:
            - if lightning or player is knocker or (all_passed and count(deck) < 3):
                - stop repeating
            - if all_passed:
                - do renew_middle
            - do take_turn
  settle:
    - for each player:
        - show hand
        - announce score
    - if survivors is not empty:
        - let sunk be players where player not in survivors
        - for each player in losers where lives > 0:
            - subtract 1 from lives because "lost with {score}"
        - eliminate sunk because "lost with no life left"
    - else:
        - say "that would put everyone out, so nobody loses"

win: last player in

until: winners is not empty

strategies:
  sensible:
    - keep if score >= 18
    - switch
    - knock if score >= 27
    - swap_all if any(total(middle where card.suit is suit, points) > score + 3 for suit in suits)
    - swap odd_cards with lowest card.points, middle where card.suit is long_suit with highest card.points
    - knock if score >= 21 and chance(1/2)
    - pass

wording:
  score: >-
    Your score is your best total in one suit. Three cards of one rank score {triplet_score}, and three aces beat
    everything.
  lightning: someone has 31 or three aces
  all_passed: everyone has passed in a row
  passes: the run of passes
  knock: Each of the others has one more turn, and then the hands are shown.
  may_knock: Only one player may knock in a deal.
  settle:
    - Everyone shows their hand. The lowest scores lose.
    - if fire_burns_all: But if someone has three aces, everyone else loses.
    - >-
      Each loser gives up a life, and a loser who has none left to give is out of the game. If that would put everyone
      out, nobody loses.

rulings:
  deal: The dealer may keep their three cards, or lay them in the middle and take the packet unseen.
  take_turn: >-
    You swap one card or all three, never two. Knocking takes your turn, and each of the others then has one more.
  renew_middle: >-
    When everyone has passed in a row the middle is replaced. If the deck is too short for that, the deal ends.
  play: If nobody has knocked, the deal ends after {max_rounds} rounds.
  settle:
    always: >-
      All who tie for lowest lose a life. With no lives you are swimming, and the next loss puts you out. If that would
      put out everyone who is left, nobody loses.

examples:
  After a knock the others have one turn, and the lowest hand loses a life:
    hands: [As Ks 7d, 9h 8h Ac, Td Jd 7c]
    moves: keep, knock, not knock, pass, pass
    expect: [deal_number is 2, seat(0).lives is 3, seat(1).lives is 2, seat(2).lives is 3]
  31 ends the deal at once:
    hands: [As Ks 7d, 9h 8h Ac]
    table: {packet: Qs 7c 8d}
    moves: keep, swap 7d Qs
    expect: [deal_number is 2, seat(1).lives is 2]
  A triplet beats 30:
    hands: [7s 7h 7d, Kc Qc Jc]
    moves: keep, knock, pass
    expect: [seat(0).lives is 3, seat(1).lives is 2]
  Fire costs everyone else a life:
    hands: [As Ah Ad, Kc Qc Jc, 7s 8h 9d]
    moves: keep
    expect: [seat(0).lives is 3, seat(1).lives is 2, seat(2).lives is 2]
  The dealer may take the packet unseen:
    hands: [As Ks 7d, 9h 8h Ac]
    table: {packet: Qs 7c 8d}
    moves: switch
    expect: [Qs in dealer.hand, Ac in middle]
  If everyone passes the middle is replaced:
    hands: [As Ks 7d, 9h 8h Ac]
    table: {packet: Qs 7c 8d}
    moves: keep, pass, pass
    expect: [Qs in discards, count(middle) is 3]
  A swimmer who loses is out, and the last player takes the pot:
    options: {starting_lives: 0}
    hands: [As Ks 7d, 9h 8h Ac]
    moves: keep, knock, pass
    payoffs: [1, -1]
  If the last swimmers tie, nobody sinks:
    options: {starting_lives: 0}
    hands: [As Ks 7d, Ah Kh 7c]
    moves: keep, knock, pass
    expect: [deal_number is 2, count(seated) is 2]
  You may swap all three cards:
    hands: [As Kh 7d, 9h 8h Ac]
    table: {packet: Qs 7c 8d}
    moves: keep, swap_all
    expect: [seat(0).hand is Qs + 7c + 8d, As in middle]
  If everyone passes and the deck is too short, the deal ends:
    players: 7
    hands: [7s 8h 9d, As Ks 7d, Ah Kh 7c, Ad Kd 8s, Ac Kc 8d, Ts Js 7h, Th Jh 8c]
    moves:
      - keep, pass, pass, pass, pass, pass, pass, pass
      - pass, pass, pass, pass, pass, pass, pass
      - pass, pass, pass, pass, pass, pass, pass
    expect: [deal_number is 2, seat(0).lives is 2]
