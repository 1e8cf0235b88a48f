name: In-Between
summary: In turn, wager against the pot that a third card will fall between your two. Hit a post and you pay double.
notes: Also called Acey-Deucey.
family: stay or drop
players: 2-10
use: [ante]

options:
  ante: {default: 2, from: 1}
  cap: {default: 30, from: 1}
  post_factor: {default: 2, from: 1, to: 4}
  pair_bonus: {default: 0, from: 0}
  call_first_ace: true
  max_rounds: {default: 10, from: 1, to: 100}

values:
  height: {J: 11, Q: 12, K: 13, A: 14, others: number}

zones:
  hand: public
  middle: public
  discards: public

each deal:
  first_post: 0

define:
  posts: hand
  low: min(first_post, top(posts).height)
  high: max(first_post, top(posts).height)
  spread: max(0, high - low - 1)
  between: low < top(middle).height and top(middle).height < high
  hits_post: any(card.rank is top(middle).rank for card in posts)
  limit: min(pot, cap, stack)

procedures:
  deal_posts:
    - deal 1 to player
    - set first_post to top(posts).height
    - if call_first_ace and top(posts).rank is A:
        - ask player:
            high:
            low:
              - set first_post to 1
    - deal 1 to player
  take_turn:
    - announce spread
    - ask player:
        pass:
        wager amount from 1 to limit if spread > 0:
          - deal 1 to middle
          - if between:
              - award amount to player because "the card is between the posts"
          - else if hits_post:
              - collect post_factor * amount from player into the main pot because "hit a post"
          - else:
              - collect amount from player into the main pot because "the card is outside the posts"
    - if low is high:
        - award pair_bonus to player because "for a pair of posts"

phases:
  play:
    - repeat max_rounds times:
        - for each player where stack > 0 and pot > 0:
            - if count(deck) < 3:
                - move discards to deck
                - shuffle deck
            - do deal_posts
            - do take_turn
            - move posts + middle to discards
  time_up:
    - award pot to players because "the time is up"

strategies:
  sensible:
    - low
    - wager limit if spread >= 10
    - wager limit / 2 if spread >= 8
    - pass

wording:
  deal_posts:
    - You get two cards face up, the posts.
    - if call_first_ace: If the first is an ace, you call it high or low before you see the second.
  spread: The spread is the number of ranks between the posts.
  between: the third card ranks between the posts
  hits_post: it has the rank of a post
  low: the lower post
  high: the higher post

rulings:
  deal_posts:
    if call_first_ace: Only a first ace may be called low. Any other ace is high.
    else: Aces are always high.
  hits_post:
    - Hitting a post costs {post_factor} times your wager, or all that you have.
    - if call_first_ace: An ace hits an ace, even one called low.
  take_turn:
    - Passing is free.
    - if pair_bonus > 0: A pair takes {pair_bonus} from the pot.
  play: The game ends when the pot is empty. The discards are shuffled back only when fewer than three cards are left.
  time_up: After {max_rounds} rounds everyone shares what is left in the pot.

examples:
  Winning the whole pot ends the game:
    deck: 3s Kd 8c
    moves: not wager 5, wager 4
    payoffs: [2, -2]
  A card outside costs the wager:
    deck: 5s Td Kc
    moves: wager 3
    expect: [pot is 7]
  Hitting a post costs double:
    deck: 5s Td Tc
    moves: wager 3
    expect: [pot is 10]
  A first ace may be called low, and a second is high:
    deck: As Ad 2c
    moves: low, wager 4
    payoffs: [2, -2]
  An ace hits an ace that was called low:
    deck: As 9d Ac
    moves: low, wager 1
    expect: [pot is 6]
  With no gap you must pass:
    deck: 7s 8d 2c Kc
    moves: not wager 1, pass
    to act: [1]
  The table may pay a bonus for a pair:
    options: {pair_bonus: 2}
    deck: 7s 7d 2c Kc
    moves: pass
    expect: [seat(0).net is 0]
  When time is up the pot is shared:
    options: {max_rounds: 1}
    deck: 5s Td Kc 2c 9c
    moves: wager 2, pass
    payoffs: [-1, 1]
  A first ace may be called high:
    deck: As 9d Qc
    moves: high, wager 4
    payoffs: [2, -2]
  The discards are shuffled back when the deck runs low:
    options: {call_first_ace: false, max_rounds: 20}
    moves:
      - pass, pass, pass, pass, pass, pass, pass, pass, pass, pass, pass, pass, pass
      - pass, pass, pass, pass, pass, pass, pass, pass, pass, pass, pass, pass
    expect: [discards is empty, count(deck) is 50]
