name: Go Fish
summary: Ask another player for a rank that you hold, or go fishing in the deck. The most books of four win.
family: shedding and asking
players: 2-6

options:
  lucky_fish: true
  refill: {default: 1, from: 1, to: 7}
  play_out: true
  patience: {default: 30, from: 1, to: 200}

zones:
  player.books: public

each deal:
  turn: left_of(dealer)
  misses: 0
  player.last_request: none

display: {book_count: public}

define:
  hand_size: (7 if count(players) <= 3 else 5)
  holding: players where hand is not empty
  held_ranks: sorted(distinct(card.rank for card in hand))
  held(rank): hand where card.rank is rank
  book_count: count(books) / 4
  finished: count(holding) < 2 or misses >= patience or not play_out and deck is empty

procedures:
  lay_books:
    - for each rank in held_ranks where count(held(rank)) is 4:
        - move held(rank) to books
  go_fish(rank):
    - if deck is empty:
        - add 1 to misses
        - set turn to left_of(player)
    - else:
        - deal 1 to player
        - if lucky_fish and top(hand).rank is rank:
            - show top(hand) to players because "drew the rank asked for"
        - else:
            - set turn to left_of(player)
  take_turn:
    - ask first(each player from turn where hand is not empty):
        ask other from holding - player, rank from held_ranks:
          - set turn to player
          - set last_request to rank
          - if other.held(rank) is empty:
              - say "{other} has no {rank}: go fish"
              - do go_fish(rank)
          - else:
              - show other.held(rank)
              - move other.held(rank) to hand
              - set misses to 0
          - do lay_books
    - for each player from turn:
        - repeat while hand is empty and deck is not empty:
            - deal min(refill, count(deck)) to player
            - do lay_books

phases:
  deal:
    - deal hand_size to each player
    - for each player:
        - do lay_books
  play:
    - repeat until finished:
        - do take_turn

win:
  highest: book_count

payoff: book_count

wording:
  take_turn:
    - >-
      On your turn, ask another player for a rank that you hold. If they have any, they hand them all over, and you go
      again. If not, you draw a card and the turn passes to the left.
    - if lucky_fish: But if you draw the rank that you asked for, you show the card and go again.
    - >-
      Lay down any four of one rank as a book. Whoever runs out of cards draws {refill} cards while the deck lasts, and
      after that is passed over.
  lay_books: you lay down any four cards of one rank as a book
  misses: the run of fruitless requests since the deck ran out
  book_count: your number of books
  payoff: Your books are your score.

strategies:
  sensible:
    - >-
      ask first(each other in offered where other.last_request in held_ranks),
      first(each other in offered where other.last_request in held_ranks).last_request if chance(2/3)
    - ask

rulings:
  take_turn: If they have the rank, they give you all of it and you ask again.
  lucky_fish:
    if lucky_fish: If you fish the very rank that you asked for, you show it and ask again.
  go_fish:
    always: After a miss the turn goes to your left, not to the player whom you asked.
  refill: If your hand runs out, you draw {refill} at once. With the deck empty too, you sit out the rest.
  patience: If the deck is empty and {patience} questions in a row miss, the game ends with the books as they are.

examples:
  You ask for a rank that you hold, get all of it, and go on:
    hands: [7s 2s 3s 4s 5s 6s 8s, 7h 7d 9s Ts Js Qs Ks]
    moves: not ask seat1 K, not ask seat0 7, ask seat1 7
    to act: [0]
    expect: [7h in seat(0).hand, 7d in seat(0).hand]
  Four of a rank are laid down as a book:
    hands: [7s 7c 3s 4s 5s 6s 8s, 7h 7d 9s Ts Js Qs Ks]
    moves: ask seat1 7
    expect: [seat(0).book_count is 1, count(seat(0).hand) is 5]
  After a miss you fish, and the turn passes:
    hands: [7s 2s 3s 4s 5s 6s 8s Ah, As Ad 9s Ts Js Qs Ks]
    moves: ask seat1 7
    to act: [1]
    expect: [Ah in seat(0).hand]
  If you fish your wish you go on:
    hands: [7s 2s 3s 4s 5s 6s 8s 7h, As Ad 9s Ts Js Qs Ks]
    moves: ask seat1 7
    to act: [0]
  An empty hand is refilled:
    options: {refill: 5}
    hands: [7s 7h 7d 7c 8s 8h 8d, 8c As 9s Ts Js Qs Ks]
    moves: ask seat1 8
    to act: [0]
    expect: [seat(0).book_count is 2, count(deck) is 33]
  With the deck empty, too many misses in a row end the game:
    options: {patience: 1, lucky_fish: false}
    hands:
      - As Ah Ad 2s 2h 3s 3h 4s 4h
      - Ks Kh Kd 2d 3d 4d 5s 5h 5d
      - Qs Qh Qd 2c 3c 4c 5c 6s 6h
      - Js Jh Jd 6d 6c 7s 7h 8s 8h
      - Ts Th Td 7d 7c 8d 8c Ac
      - 9s 9h 9d Kc Qc Jc Tc 9c
    moves:
      - ask seat1 A, ask seat2 K, ask seat3 Q, ask seat4 J, ask seat0 T, ask seat0 9
      - ask seat1 A, ask seat2 K, ask seat3 Q, ask seat4 J, ask seat0 T, ask seat0 9
      - ask seat1 A, ask seat2 K, ask seat3 Q, ask seat4 J, ask seat0 T, ask seat0 9
      - ask seat1 A, ask seat2 K, ask seat3 Q, ask seat4 J, ask seat0 T
    payoffs: [0, 0, 0, 0, 0, 1]
