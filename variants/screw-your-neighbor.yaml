name: Screw Your Neighbor
summary: Keep your one card or swap it to the left. The lowest card costs a chip, and the last player left wins.
notes: Best with 4 to 8 players; more take very long.
family: stay or drop
players: 4-20

options:
  lives: {default: 3, from: 1}

stacks: {start: lives, fixed: true}
deck: {ranks: A 2 3 4 5 6 7 8 9 T J Q K}

define:
  held: top(hand)
  neighbor: left_of(player)
  blocks(card): card.rank is K
  losers: players with lowest held.rank
  survivors: players where stack > 1 or player not in losers

procedures:
  swap_with_neighbor:
    - if blocks(neighbor.held):
        - show neighbor.held because "that card cannot be taken"
    - else:
        - swap held for neighbor.held
  swap_with_deck:
    - swap held for top(deck)

phases:
  deal:
    - deal 1 to each player
  trade:
    - ask each player where player is not dealer:
        keep:
        swap:
          - do swap_with_neighbor
    - ask dealer:
        keep:
        swap:
          - do swap_with_deck
  reveal:
    - for each player:
        - show hand
  settle:
    - if survivors is not empty:
        - collect 1 from losers into the main pot because "had the lowest card, a {first(losers).held.rank}"
        - eliminate each player where stack is 0
    - else:
        - say "all have the same rank and one chip, so nobody pays"

win: last player in

until: winners is not empty

wording:
  settle: >-
    Everyone with the lowest rank puts a chip into the pot, unless that would put all the players out. Whoever has no
    chips left is out of the game.

strategies:
  sensible:
    - swap if held.rank < 6
    - keep

rulings:
  swap_with_deck: The dealer must take the top card of the deck, even if it is a king.
  settle: If paying would put out everyone who is left, nobody pays, however many they are.

examples:
  A king blocks a swap, and its holder still has a turn:
    hands: [2c, Kd, 9s, 8h]
    moves: swap
    to act: [1]
    expect: [seat(0).held is 2c, seat(1).held.shown]
  An ace is low, and travels to the left:
    options: {lives: 1}
    hands: [Ac, 5d, 9s, 8h]
    moves: swap, swap, keep, keep
    expect: [seat(2) not in seated, pot is 1]
  The dealer takes even a king:
    options: {lives: 1}
    deck: 5d 5c 5h 2s Kd
    moves: keep, keep, keep, swap
    payoffs: [-1, -1, -1, 3]
  If all would go out together nobody pays:
    options: {lives: 1}
    hands: [7c, 7d, 7h, 7s]
    moves: keep, keep, keep, keep
    expect: [deal_number is 2, pot is 0, count(seated) is 4]
  With chips to spare, all who tie pay:
    hands: [7c, 7d, 7h, 7s]
    moves: keep, keep, keep, keep
    expect: [pot is 4]
  The deal passes over a player who is out:
    options: {lives: 1}
    hands: [2c, 7d, 8h, 9s]
    moves: keep, keep, keep, keep
    to act: [2]
    expect: [dealer is seat(1)]
