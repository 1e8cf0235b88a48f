name: Crazy Pineapple
summary: Hold'em with three cards of your own, of which you throw one away after the betting on the flop.
extends: texas-holdem

zones:
  muck: hidden

phases:
  deal: [deal 3 to each player]
  throw after flop:
    - ask each player at once:
        discard card from hand:
          - move card to muck

strategies:
  sensible:
    - discard hand with highest poker(hand - card + board)
    - raise if category(best_hand) >= two_pair
    - bet if category(best_hand) >= pair
    - check
    - call if category(best_hand) >= pair or to_call <= big_blind
    - fold

examples:
  A card thrown away does not count:
    hands: [As Ah 2c, Ks Kh 3d]
    table: {board: 4c 7d 9h Js Qd}
    moves: call, check, check, check, discard As, discard 3d, check, check, check, check
    payoffs: [-2, 2]
