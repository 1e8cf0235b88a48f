name: Rummy
summary: Draw, lay down sets and runs, add to anyone's melds, and discard. The first player out scores what the others hold.
family: rummy
players: 2-6
use: [melding]

options:
  jokers: {default: 0, from: 0, to: 2}
  aces_high_too: false
  one_meld_a_turn: true
  turnovers: {default: 2, from: 0, to: 10}
  game_at: {default: 100, from: 1}
  max_deals: {default: none, from: 1}

deck: {jokers: jokers}
values:
  pips: {A: (11 if aces_high_too else 1), joker: 15}
  order: {A: 1 or (14 if aces_high_too else 1), J: 11, Q: 12, K: 13, joker: 0, others: number}
zones:
  melds: {seen: public, piles: 18, lies: row}

each game: {player.points: 0}
each deal: {turn: dealer, turned_over: 0, has_melded: false, player.has_laid: false, at_one_go: false}
display: {points: public}
worth: unmelded

define:
  hand_size:
    if count(players) is 2: 10
    if count(players) <= 4: 7
    else: 6
  melds_of(size, cards): sets(cards, size) + runs(cards, size, order)
  lowest: players with lowest unmelded
  winnings: sum(rival.unmelded - unmelded for rival in players) * (2 if hand is empty and at_one_go else 1)

procedures:
  draw_card:
    - if deck is empty:
        - if turned_over is turnovers or count(discards) < 2:
            - end deal won by lowest because "the stock has run out, and the lowest count wins"
        - add 1 to turned_over
        - move reversed(discards) to deck
        - turn deck face down
    - deal 1 to player
  take_turn:
    - set taken to none
    - set has_melded to false
    - set at_one_go to not has_laid
    - ask player:
        draw: [do draw_card]
        take: [do take_upcard]
    - repeat while hand is not empty:
        - ask player:
            meld cards from melds_in(hand) if not (one_meld_a_turn and has_melded):
              - move cards to first(melds where pile is empty)
              - set has_melded to true
            lay card from hand, pile from melds where fits(card, pile):
              - do lay_off(card, pile)
            discard card from (hand where card is not taken otherwise hand):
              - move card to discards
              - stop repeating
        - set has_laid to true

phases:
  deal:
    - deal hand_size to each player
    - deal 1 to discards
  play:
    - repeat until turn.hand is empty:
        - set turn to left_of(turn)
        - do take_turn for turn
    - end deal won by turn because "went out"
  scoring after win:
    - for each player:
        - show hand
    - for each player where player in winners:
        - add winnings to points because "for the cards that the others hold"

until: deal_number is max_deals or any(points >= game_at for player in players)
payoff: points

wording:
  take_turn:
    - Draw from the deck or take the top discard.
    - if one_meld_a_turn: >-
        You may then lay down one meld: three or more cards of one rank, or in sequence in one suit.
      else: >-
        You may then lay down any number of melds: three or more cards of one rank, or in sequence in one suit.
    - You may also add cards to any melds on the table. End your turn with a discard.
  winnings: >-
    The winner scores the pips in each other hand, less any in their own. Going out with all your cards in one turn
    (rummy) scores double.

rulings:
  take_turn:
    always: >-
      You may not discard the card that you took from the discards in this turn, unless it is your last. You may lay off
      before you have melded, and may go out without a discard.
  draw_card:
    if turnovers > 0: >-
      When the deck is empty, whoever draws turns the discards over, unshuffled. If that has been done {turnovers} times
      already, the deal ends and the lowest hand wins the difference from each of the others.
    else: >-
      When the deck is empty and someone would draw, the deal ends. The lowest hand wins the difference from each of the
      others.
  jokers:
    if jokers > 0: A joker on the table stands for whatever makes its meld good, and may not be taken back.

examples:
  One meld a turn, and any number of cards laid off:
    hands: [4s 5s 6s 7s 3s 9h 9d 9c Kd Qc, any]
    table: {discards: 2h}
    moves:
      - take, not meld 4s 5s 7s, meld 4s 5s 6s, not meld 9h 9d 9c
      - not lay 9h melds1, lay 7s melds1, lay 3s melds1, not discard 2h, discard Kd
    to act: [1]
    expect: [first(first(melds)) is 3s, top(first(melds)) is 7s]
  Going rummy scores double:
    options: {one_meld_a_turn: false, max_deals: 1}
    hands: [4s 5s 6s 7s 9h 9d 9c Kd Kc 2d, As Ad 2s 3h 4d 5c 6h 7d Qs Jh]
    table: {discards: Kh}
    moves: take, meld 4s 5s 6s 7s, meld 9h 9d 9c, meld Kd Kc Kh, discard 2d
    payoffs: [98, 0]
  Going out over two turns does not:
    options: {max_deals: 1}
    hands: [2s 3s 4s 5s 6s 7s 8s Kd Kc 2d, As Ad Ks 3h 4d 5c 6h 7d Qs Jh]
    table: {discards: 9s}
    moves: take, meld 2s 3s 4s 5s 6s 7s 8s 9s, discard 2d, take, discard Ks, take, meld Kd Kc Ks
    payoffs: [49, 0]
  Aces are low:
    hands: [Qs Ks As 2s, any]
    table: {discards: 3s}
    moves: take, not meld Qs Ks As, meld As 2s 3s
    to act: [0]
  High aces do not turn the corner:
    options: {aces_high_too: true}
    hands: [Qs Ks As 2s, any]
    table: {discards: 9h}
    moves: take, not meld Ks As 2s, meld Qs Ks As, not lay 2s melds1
    to act: [0]
  A joker fills a gap:
    options: {jokers: 2}
    hands: [5s Jk 7s 8s, any]
    table: {discards: 9h}
    moves: take, meld 5s 7s Jk, lay 8s melds1
    expect: ["item(first(melds), 2) is Jk"]
