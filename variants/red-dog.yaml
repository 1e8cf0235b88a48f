name: Red Dog
summary: Wager that a third card will fall between the first two. The narrower the gap, the more the house pays.
family: stay or drop
players: 1-8
use: [wagers]

options:
  decks: {default: 1, from: 1, to: 8}
  three_alike_pays: {default: 11, from: 0}

deck: {copies: decks}

values:
  height: {J: 11, Q: 12, K: 13, A: 14, others: number}

zones:
  posts: public
  middle: public

define:
  low: min(card.height for card in posts)
  high: max(card.height for card in posts)
  spread: high - low - 1
  between: low < top(middle).height and top(middle).height < high
  may_raise: stack >= 2 * stake
  odds:
    if spread is 1: 5
    if spread is 2: 4
    if spread is 3: 2
    else: 1

phases:
  deal:
    - for each player:
        - do place_wager
    - deal 2 to posts
  no_gap:
    - if low is high:
        - deal 1 to middle
        - if top(middle).height is low:
            - pay three_alike_pays * stake from bank to each player because "for three alike"
    - if spread < 1:
        - end deal
  raising:
    - announce spread
    - ask each player:
        stand:
        double if may_raise:
          - add stake to stake
  settle:
    - deal 1 to middle
    - if between:
        - pay odds * stake from bank to each player because "the card is between the posts"
    - else:
        - pay stake from each player to bank because "the card is not between the posts"

track:
  raised: anybody chose double

strategies:
  sensible:
    - wager min_wager
    - double if spread >= 7
    - stand

wording:
  low: the lower post
  high: the higher post
  spread: The spread is the number of ranks between the two posts.
  between: it ranks between the posts
  odds: A spread of one pays 5 to 1, of two 4 to 1, of three 2 to 1, and any wider spread even money.
  may_raise: You may double your stake only if you have the chips.

rulings:
  height: Aces are always high.
  no_gap: >-
    Neighbouring ranks are a push. A pair gets a third card, which pays {three_alike_pays} to 1 if it matches and is a
    push if not.
  between: A card that matches a post loses.
  raising: The only raise is to double your stake, and all of it is paid at the same odds.

examples:
  A spread of one pays 5 to 1:
    deck: 5s 7d 6c
    moves: wager 2, stand
    payoffs: [10]
  A spread of two pays 4 to 1, on the raise too:
    deck: 8s 5d 6c
    moves: wager 2, double
    payoffs: [16]
  A spread of three pays 2 to 1, and aces are high:
    deck: As Td Qc
    moves: wager 2, stand
    payoffs: [4]
  Matching a post loses:
    players: 2
    deck: 2s Kd Kc
    moves: wager 2, wager 3, double, stand
    payoffs: [-4, -3]
  Neighbouring ranks are a push:
    deck: 9s Td
    moves: wager 2
    payoffs: [0]
  A pair is a push:
    deck: 9s 9d 4c
    moves: wager 2
    payoffs: [0]
  Three alike pay 11 to 1:
    deck: 9s 9d 9c
    moves: wager 2
    payoffs: [22]
  You cannot raise with chips that you lack:
    stacks: [3]
    deck: 2s Ad 8c
    moves: wager 2, not double, stand
    payoffs: [2]
