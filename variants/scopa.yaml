name: Scopa
summary: Capture cards from the table that match or add up to yours, and sweep it clean for an extra point.
family: counting
players: 2-4
use: [italian-pack, partners-of-four]

options:
  scopone: false
  fifteens: false
  napola: false
  game_at: {default: 11, from: 1}
  max_deals: {default: none, from: 1}

values:
  pips: {A: 1, J: 8, knight: 9, K: 10, others: number}
  prime: {7: 21, 6: 18, A: 16, 5: 15, 4: 14, 3: 13, 2: 12, others: 10}
zones: {table: {seen: public, lies: row}, player.won: {seen: public, lies: stack}}

each game: {player.points: 0}
each deal: {player.sweeps: 0, last_taker: dealer}
display: {points: public, sweeps: public}

define:
  captures(played):
    if fifteens: adding_to(table, pips, 15 - played.pips)
    else: combinations(table where card.rank is played.rank, 1) otherwise adding_to(table, pips, played.pips)
  haul: first(team).won
  best_of(suit): max(card.prime for card in haul where card.suit is suit) otherwise 0
  primiera: (all(best_of(suit) > 0 for suit in suits), sum(best_of(suit) for suit in suits))
  point_for(best): (1 if best is team else 0)
  coin_run: min(card.pips - 1 for card in pack - haul where card.suit is coins) otherwise 10
  deal_points: >-
    point_for(players with highest count(haul)) + point_for(players with highest count(haul where card.suit is coins))
    + point_for(players with highest primiera) + (1 if 7d in haul else 0) + sum(sweeps for player in team)
    + (coin_run if napola and coin_run >= 3 else 0)
  leaders: players with highest points

phases:
  deal:
    - deal 4 to table
    - repeat while count(table where card.rank is K) > 2:
        - move table to deck
        - shuffle deck
        - deal 4 to table
  play:
    - repeat until deck is empty:
        - deal (count(deck) / count(players) if scopone else 3) to each player
        - repeat until dealer.hand is empty:
            - ask each player:
                capture card from hand, cards from captures(card):
                  - move card + cards to haul
                  - set last_taker to player
                  - if table is empty and (deck is not empty or dealer.hand is not empty):
                      - add 1 to sweeps because "cleared the table"
                trail card from hand where captures(card) is empty:
                  - move card to table
    - move table to last_taker.haul because "made the last capture"
  scoring:
    - say "the most cards go to {players with highest count(haul)}"
    - say "the most coins go to {players with highest count(haul where card.suit is coins)}"
    - say "the primiera goes to {players with highest primiera}, and the seven of coins to {players where 7d in haul}"
    - for each player:
        - add deal_points to points

until: deal_number is max_deals or (first(leaders).points >= game_at and leaders is first(leaders).team)
payoff: points - max(points for player in players - team)

wording:
  play:
    - if scopone: The rest of the pack is dealt out, and each player in turn plays a card.
      else: Each player is dealt three cards, and in turn plays one.
    - if fifteens: It captures any cards from the table with which its pips add up to 15.
      else: >-
        It captures one card of its own rank from the table or, only if there is none, any cards whose pips add up to
        its own.
    - A card that captures nothing stays on the table. Clearing the table is a sweep.
    - if not scopone: When the hands are empty, more cards are dealt.
    - At the end, the last player to capture takes what is left on the table.
  deal_points:
    - >-
      A side scores a point for each sweep, one for the seven of coins, and one each for having the most cards, the most
      coins and the best primiera, unless it is tied. A primiera is the total prime of your best card in each suit.
    - if napola: The ace, two and three of coins score 3, and each further coin in sequence 1 more.

rulings:
  deal: If three or four kings are turned up, the table is dealt again.
  play:
    always: >-
      Play goes clockwise here, though in Italy it goes the other way. A card that can capture must do so, but you may
      play another. Clearing the table with the last card of the deal is no sweep.
  primiera: A primiera of all four suits beats any that lacks one.
  leaders: Points are counted only at the end of a deal. If the leaders are level, they play on.

examples:
  A card of the same rank must be taken before a sum:
    hands: [7d 2b Kb, any]
    table: {table: 7c 3s 4s 5b}
    moves: not capture 7d 3s 4s, not trail 7d, capture 7d 7c
    expect: [count(table) is 3, 7d in seat(0).won]
  You choose among sums, or trail a card that captures nothing:
    hands: [Jd 2b Kb, 2c Ab 6b]
    table: {table: 7c As 3s 5b}
    moves: not capture Jd 7c 3s, capture Jd 3s 5b, not trail Ab, trail 2c
    expect: [table is 7c + As + 2c]
  Clearing the table is a sweep:
    hands: [Kd, any]
    table: {table: As 2s 3s 4s}
    moves: capture Kd As 2s 3s 4s
    expect: [seat(0).sweeps is 1]
  Partners keep one pile:
    hands: [Kd, Cb, 2d, any]
    table: {table: 6s 2s 7s Js}
    moves: capture Kd 2s Js, trail Cb
    expect: [Kd in seat(2).haul, seat(1).haul is empty]
  In the game of fifteens, the card played counts towards the sum:
    options: {fifteens: true}
    hands: [7d, any]
    table: {table: 7c 3s 5s Kb}
    moves: not capture 7d 7c, capture 7d 3s 5s
    to act: [1]
  A tie for the most cards scores nothing, and the seven of coins is a point:
    hands: [7d, Kd]
    table: {table: 7c Kc 2s 4b}
    moves: capture 7d 7c, capture Kd Kc
    expect: [seat(0).deal_points is 2, seat(1).deal_points is 0]
  A primiera of four suits beats a higher one that lacks a suit:
    hands: [7d 6s, Kd Cb]
    table: {table: 7c Kc 6d Cs}
    moves: capture 7d 7c, capture Kd Kc, capture 6s 6d, capture Cb Cs
    expect: [seat(1).primiera > seat(0).primiera]
  A napola runs from the ace of coins:
    options: {napola: true}
    hands: [6b, any]
    table: {table: Ad 2d 3d Kc}
    moves: capture 6b Ad 2d 3d
    expect: [seat(0).deal_points is 6]
