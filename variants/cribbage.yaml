name: Cribbage
summary: Peg for fifteens, pairs and runs as the cards are played, then count them again in your hand. The first to 121 wins.
family: counting
players: 2-4
use: [partners-of-four]

options:
  game_at: {default: 121, from: 1}
  skunk: false
  four_flush_in_crib: false
  max_deals: {default: none, from: 1}

deck: {ranks: A to K}
values:
  pips: {A: 1, J Q K: 10, others: number}
zones:
  crib: hidden
  starter: public
  series: {seen: public, lies: row}
  player.played: {seen: public, lies: row}

each game: {player.points: 0}
each deal: {turn: dealer}
display: {points: public, running_count: public}

define:
  running_count: total(series, pips)
  playable: hand where card.pips <= 31 - running_count
  able: each player from left_of(turn) where playable is not empty
  last_of(lots): max(count(lot) for lot in lots where lot is top(series, count(lot))) otherwise 0
  alike: last_of(sets(series, 2))
  pegging: (2 if running_count in (15, 31) else 0) + alike * (alike - 1) + last_of(sequences(series, 3))
  fifteens(cards): 2 * count(adding_to(cards, pips, 15))
  pairs(cards): 2 * count(each lot in sets(cards, 2) where count(lot) is 2)
  longest(lots): sum(count(lot) for lot in (lots with highest count(item)))
  flush(cards, in_crib):
    if any(card.suit is not first(cards).suit for card in cards): 0
    if first(cards).suit is top(starter).suit: 5
    if in_crib and not four_flush_in_crib: 0
    else: 4
  nob(cards): count(cards where card.rank is J and card.suit is top(starter).suit)
  combined(cards): fifteens(cards) + pairs(cards) + longest(sequences(cards, 3))
  shown_points(cards, in_crib): combined(cards + starter) + flush(cards, in_crib) + nob(cards)
  leaders: players with highest points
  loss: (2 if skunk and first(leaders).points >= game_at and points < game_at - 30 else 1)

procedures:
  peg(amount):
    - for each peer in team where amount > 0:
        - add amount to peer.points
    - if points >= game_at:
        - end deal won by team

phases:
  deal:
    - deal (6 if count(players) is 2 else 5) to each player
    - ask each player at once:
        discard (2 if count(players) is 2 else 1) cards from hand:
          - move cards to crib
    - if count(players) is 3:
        - deal 1 to crib
    - deal 1 to starter
    - if top(starter).rank is J:
        - say "the dealer pegs for a jack as the starter"
        - do peg(2) for dealer
  play:
    - repeat while able is not empty:
        - set turn to first(able)
        - ask turn:
            play card from playable:
              - move card to series
              - say "the count is {total(series, pips)}"
              - let just_pegged be pegging
              - if just_pegged > 0:
                  - if alike > 1:
                      - say "that makes {alike} of a kind"
                  - else if last_of(sequences(series, 3)) > 0:
                      - say "that makes a run of {last_of(sequences(series, 3))}"
              - do peg(just_pegged)
        - if able is empty:
            - if running_count < 31:
                - say "{turn} has played the last card"
                - do peg(1) for turn
            - for each player:
                - move series where card.played_by is player to played
  counting:
    - for each player:
        - say "{player} counts {played} with {starter}"
        - do peg(shown_points(played, false))
    - show crib
    - say "{dealer} counts the crib"
    - do peg(shown_points(crib, true)) for dealer

until: deal_number is max_deals or first(leaders).points >= game_at
payoff:
  if player in leaders: sum(loss for player in players - leaders) / count(leaders)
  else: -loss

wording:
  play: >-
    From the dealer's left, play cards in turn, keeping a running count of their values that may not pass 31. You peg 2
    for making it 15 or 31. You peg 2, 6 or 12 for the second, third or fourth card of a rank in a row. You peg a point a
    card if the last three or more are in sequence, in any order. When nobody can play, the last to have played pegs 1
    unless they made 31, and the next player starts the count again.
  counting:
    - >-
      From the dealer's left, each player counts their four cards with the starter, and then the dealer counts the crib.
      Each lot that adds up to 15 is 2, each pair is 2, and each longest sequence of three or more is a point a card.
      Four cards of one suit are 4, or 5 with the starter.
    - if not four_flush_in_crib: In the crib they count only with the starter.
    - The jack of the starter's suit is 1.
  peg: Your team scores {amount}. If that makes {game_at}, it wins at once.

rulings:
  deal: Of three players, each gives the crib one card and the deck gives the fourth.
  able: If you cannot play without passing 31, your turn is passed over; you need not say "go".
  counting:
    always: >-
      Hands are counted for you, so there is no muggins. The dealer counts last, and the game ends the moment that
      anyone reaches {game_at}.
  four_flush_in_crib:
    if four_flush_in_crib: Four cards of one suit count in the crib too.
  skunk:
    if skunk: A loser who ends more than 30 points short loses double.

examples:
  Fifteens, pairs and runs are pegged as they are played:
    hands: [7s 8d 9c Kh 2c 3c, 8h 8c 6d Qh 2d 3d]
    table: {starter: Ah}
    moves: discard 2c 3c, discard 2d 3d, play 7s, play 8h, play 8d, not play Qh, play 8c
    expect: [seat(0).points is 2, seat(1).points is 10, running_count is 0]
  A run may come in any order, and the last card takes a point:
    hands: [4s 5d Kc Kh 2c 3c, 6h 3s Qd Qh 2d 3d]
    table: {starter: Ah}
    moves: discard 2c 3c, discard 2d 3d, play 4s, play 6h, play 5d, play 3s, play Kc
    to act: [1]
    expect: [seat(0).points is 6, seat(1).points is 4]
  A jack as the starter is two for the dealer:
    hands: [2c 3c, 2d 3d]
    table: {starter: Jh}
    moves: discard 2c 3c, discard 2d 3d
    expect: [seat(1).points is 2]
  The best hand is 29, a double run counts twice, and the crib needs five for a flush:
    hands: [2c 3c, 2d 3d]
    table: {starter: 5h}
    moves: discard 2c 3c, discard 2d 3d
    expect:
      - shown_points(5s + 5d + 5c + Jh, false) is 29
      - shown_points(3s + 4d + 4c + Kh, false) is 10
      - shown_points(2s + 4s + 7s + 9s, false) is 6
      - shown_points(2s + 4s + 7s + 9s, true) is 2
  The dealer counts last, and may be too late:
    hands: [Ks Kd Kc Kh 2c 3c, 9s 9d 9c 9h 2d 3d]
    table: {starter: 6h}
    options: {game_at: 10}
    moves:
      - discard 2c 3c, discard 2d 3d, play Ks, play 9s, play Kd, play 9d, play Kc, play 9c
      - play Kh, play 9h
    payoffs: [1, -1]
  Partners peg together:
    hands: [7s 2c, 8s 2d, 2h, 2s]
    table: {starter: Ah}
    moves: discard 2c, discard 2d, discard 2h, discard 2s, play 7s, play 8s
    expect: [seat(3).points is 2, seat(2).points is 0]
