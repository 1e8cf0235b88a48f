players: 2
zones: {heap: hidden, board: public}
each deal: {tally: 0}
phases:
  play:
    - deal 2 to each player
    - deal 2 to heap
    - deal 1 to board
    - say "{dealer} holds {count(dealer.hand)} cards, and {board} is up"
    - say "{dealer} holds {dealer.hand}"  # warning[leak] `dealer.hand` "write `openly`"
    - say "{dealer} holds {dealer.hand}" openly
    - collect 1 from each player because "held {first(hand).rank}"  # warning[leak]
    - if top(heap).rank is A:
        - say "an ace"  # warning[leak] "nothing else gives that away"
    - if top(heap).rank is K:
        - collect 1 from dealer because "a king"  # warning[leak]
      # The same is paid either way, so only the words tell.
    - else:
        - collect 1 from dealer
    - if top(heap).rank is Q:
        - say "a queen"
        - collect 1 from dealer
    - add 1 to tally because "nobody sees it"  # warning[unused] "never told"
    - show heap
    - if top(heap).rank is A:
        - say "an ace: {heap}"
    - end deal won by dealer because "{tally} is enough"
