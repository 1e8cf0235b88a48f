name: Gin Rummy
summary: Draw and discard until your ten cards make sets and runs, and knock when little is left over.
family: rummy
players: 2
use: [melding]

options:
  knock_at: {default: 10, from: 0, to: 10}
  oklahoma: false
  gin_bonus: {default: 25, from: 0}
  undercut_bonus: {default: 25, from: 0}
  tie_undercuts: true
  throw_back: false
  last_upcard: false
  game_at: {default: 100, from: 1}
  game_bonus: {default: 100, from: 0}
  box_bonus: {default: 25, from: 0}
  max_deals: {default: 20, from: 1}

zones:
  player.melds: {seen: public, piles: 3, lies: row}

each game: {player.points: 0, player.boxes: 0}
each deal: {turn: dealer, limit: knock_at, knocker: none, at_the_wall: false}
display: {points: public, limit: public}
worth: deadwood(hand)

define:
  deadwood(cards): total(leftover(cards, melds_in(cards), pips), pips)
  knocking_cards(cards):
    if deadwood(cards) > limit + 10: empty  # no discard saves more than ten
    else: cards where total(leftover(cards - card, melds_in(cards), pips), pips) <= limit
  barred(card): card is taken and not throw_back
  may_lay_off: player is not knocker and knocker.hand is not empty
  within_limit(amount): player is not knocker or amount <= limit
  reached_game: points >= game_at
  bonuses: box_bonus * boxes + (game_bonus * (2 if left_of(player).boxes is 0 else 1) if reached_game else 0)
  final_score: points + (bonuses if any(reached_game for player in players) else 0)

procedures:
  finish_turn:
    - ask player:
        discard card from hand where not barred(card) if not at_the_wall:
          - move card to discards
        knock card from knocking_cards(hand) where not barred(card):
          - move card to discards
          - set knocker to player
    - set taken to none
    - set turn to player
  score(amount):
    - add amount to points
    - add 1 to boxes

phases:
  deal:
    - deal 10 to each player
    - deal 1 to discards
    - if oklahoma:
        - set limit to (0 if top(discards).rank is A else top(discards).pips)
  upcard:
    - ask each player where taken is none:
        take: [do take_upcard]
        pass:
    - if taken is none:
        - deal 1 to first(players)
    - do finish_turn for first(players where count(hand) is 11)
  play:
    - repeat while knocker is none and count(deck) > 2:
        - ask left_of(turn):
            draw: [deal 1 to player]
            take: [do take_upcard]
        - do finish_turn for left_of(turn)
    - if knocker is none and last_upcard:
        - ask left_of(turn):
            take if any(throw_back or card in hand for card in knocking_cards(hand + top(discards))):
              - do take_upcard
              - set at_the_wall to true
              - do finish_turn
            pass:
    - if knocker is none:
        - end deal won by nobody because "the stock is down to two cards, and nobody has knocked"
  showing:
    - for each player from knocker:
        - repeat while hand is not empty:
            - ask player:
                meld cards from melds_in(hand) if within_limit(deadwood(hand - cards)):
                  - move cards to first(melds where pile is empty)
                lay card from hand, pile from knocker.melds where fits(card, pile) if may_lay_off:
                  - do lay_off(card, pile)
                stop if within_limit(unmelded): [stop repeating]
        - show hand
  scoring:
    - let lead be left_of(knocker).unmelded - knocker.unmelded
    - if knocker.hand is empty:
        - do score(lead + gin_bonus) for knocker because "went gin"
    - else if lead > 0:
        - do score(lead) for knocker because "had {lead} less deadwood"
    - else if lead < 0 or tie_undercuts:
        - do score(undercut_bonus - lead) for left_of(knocker) because "undercut the knocker"

until: deal_number is max_deals or any(reached_game for player in players)
payoff: final_score - left_of(player).final_score

wording:
  upcard:
    always: >-
      The first player may take the upcard; if they pass, the dealer may. If both pass, the first player draws from the
      deck. Whoever now has eleven cards discards one or knocks.
  finish_turn:
    - if throw_back: You discard a card, even the one that you have just taken.
      else: You discard a card, but not one that you have just taken from the discards.
    - >-
      You may knock with it if your other cards can be arranged in melds so that those left over, your deadwood, count
      no more than the limit.
  showing: >-
    The knocker lays down sets and runs of three or more cards, keeping no more deadwood than the limit. The other
    player then lays down melds too and, unless the knocker has melded all ten cards (gin), may add cards to the
    knocker's melds. Both show their deadwood.
  scoring:
    - >-
      The knocker scores the difference in deadwood, and {gin_bonus} more for gin. A knocker who has the greater
      deadwood is undercut: the other player scores the difference and {undercut_bonus} more.
    - if tie_undercuts: Equal deadwood is an undercut too.
      else: Equal deadwood scores nothing.
    - Each deal that you win is a box.
  deadwood: Your deadwood is the value of the cards that are left over when you make the best sets and runs that you can.
  knocking_cards: A knocking card is one whose discard would leave no more deadwood than the limit.
  bonuses: Each of your boxes is worth {box_bonus}, and reaching {game_at} is worth {game_bonus}.

rulings:
  play:
    - always: When a turn ends with two cards left in the deck and nobody has knocked, the deal scores nothing.
    - if last_upcard: With two cards left in the deck, the next player may still take the last discard and knock.
  showing: Only the melds that you lay down count. Nothing may be laid off against gin, and there is no bonus for melding eleven cards.
  oklahoma:
    if oklahoma: The first upcard sets the limit for knocking. With an ace, only gin will do.
  bonuses: The game bonus is doubled if the loser has won no deal.
  max_deals: If nobody has reached {game_at} after {max_deals} deals, the points stand, with no bonuses.

examples:
  A knock scores the difference, after laying off:
    hands: [As 2s 3s 7h 7d 7c Jd Qd Kd 5c, 4s 5s 7s 9h Th Jh 2c 2d 8c 9d]
    table: {discards: 2h}
    options: {max_deals: 1}
    moves:
      - take, not knock As, not discard 2h, knock 5c
      - not stop, meld As 2s 3s, meld 7h 7d 7c, meld Jd Qd Kd, stop
      - not lay 5s seat0.melds1, lay 4s seat0.melds1, lay 5s seat0.melds1, lay 7s seat0.melds2, meld 9h Th Jh, stop
    payoffs: [19, -19]
  Nothing is laid off against gin:
    hands: [As 2s 3s 7h 7d 7c Jd Qd Kd 5c, 4s 5s 6s 9h Th Jh 2c 2d 8c 9d]
    table: {discards: 7s}
    options: {max_deals: 1}
    moves:
      - take, knock 5c, meld As 2s 3s, meld 7h 7d 7c 7s, meld Jd Qd Kd
      - not lay 4s seat0.melds1, meld 4s 5s 6s, meld 9h Th Jh, stop
    payoffs: [46, -46]
  A tie is an undercut:
    hands: [As 2s 3s 7h 7d 7c Jd Qd Kd 5c, 8s 9s Ts 9h Th Jh 4c 4d 4h 2d]
    table: {discards: 2h}
    options: {max_deals: 1}
    moves:
      - take, knock 5c, meld As 2s 3s, meld 7h 7d 7c, meld Jd Qd Kd, stop
      - meld 8s 9s Ts, meld 9h Th Jh, meld 4c 4d 4h, stop
    payoffs: [-25, 25]
  Aces are low, and a card is in one meld only:
    hands: [Qs Ks As 7h 7d 7c 8c 9c 2d 3d, any]
    table: {discards: 4d}
    moves: take, not knock Ks
    expect: [deadwood(seat(0).hand) is 35]
  If both refuse the upcard, the first player draws:
    moves: pass, pass
    to act: [0]
    expect: [count(seat(0).hand) is 11, count(discards) is 1]
  The winner of the game adds the bonuses, doubled for a shutout:
    hands: [As 2s 3s 7h 7d 7c Jd Qd Kd 5c, 4s 5s 6s 9h Th Jh 2c 2d 8c 9d]
    table: {discards: 7s}
    options: {game_at: 40}
    moves: take, knock 5c, meld As 2s 3s, meld 7h 7d 7c 7s, meld Jd Qd Kd, meld 4s 5s 6s, meld 9h Th Jh, stop
    payoffs: [271, -271]
  In Oklahoma the upcard sets the limit:
    hands: [As 2s 3s 7h 7d 7c Jd Qd 5c 9c, any]
    table: {discards: 4h}
    options: {oklahoma: true}
    moves: take
    expect: [limit is 4]
