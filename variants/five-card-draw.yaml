name: Five-Card Draw
summary: Five cards each. Bet, exchange the ones that you don't want, and bet again; the best hand wins.
family: poker
players: 2-8
use: [ante, limit-betting]

options:
  max_draw: {default: 3, from: 0, to: 5}
  four_to_an_ace: true
  deuces_wild: false
  jokers: {default: 0, from: 0, to: 2}
  jacks_or_better: false
  max_deals: {default: 12, from: 1}

deck: {jokers: jokers}

zones:
  discards: hidden

betting:
  rounds:
    opening: {to open: has_openers}

define:
  wilds: hand where deuces_wild and card.rank is 2
  best_hand: poker(hand, wilds)
  has_openers: best_hand >= poker(Js + Jh)
  needs_openers: jacks_or_better and deal_number < max_deals and count(players where stack > 0) > 1
  passed_out: first_bettor is none
  keeps_ace(cards): four_to_an_ace and count(cards) is 4 and first(hand - cards).rank is A
  may_discard(cards): count(cards) <= max_draw or keeps_ace(cards)

worth: best_hand

phases:
  ante:
    - if jacks_or_better:
        - collect ante from each player
    - else:
        - do inherited
  deal:
    - deal 5 to each player
  first_round:
    - if needs_openers:
        - bet opening from first(players)
        - if passed_out:
            - end deal won by nobody
    - else:
        - bet from first(players)
  exchange:
    - ask each player:
        discard 0 to 5 cards from hand if may_discard(cards):
          - if four_to_an_ace and count(cards) > max_draw:
              - show hand - cards
          - if count(deck) < count(cards):
              - move discards to deck
              - shuffle deck
          - move cards to discards
          - deal count(cards) to player
  second_round:
    - bet from (first_bettor otherwise first(players) if jacks_or_better else first(players))

win:
  highest: best_hand

until: not jacks_or_better or winners is not empty

wording:
  has_openers:
    always: you hold a pair of jacks or better
  passed_out: nobody opens
  keeps_ace:
    always: you discard four and keep an ace

strategies:
  sensible:
    - discard empty if category(best_hand) >= straight
    - >-
      discard sorted(each single in hand - wilds
      where single.rank is not joker and count(hand where card.rank is single.rank) is 1)
    - raise if category(best_hand) >= three_of_a_kind
    - bet max_bet if category(best_hand) >= two_pair
    - bet min_bet if category(best_hand) is pair and chance(1/2)
    - check
    - call if category(best_hand) >= pair or to_call * 6 <= pot
    - fold

rulings:
  exchange:
    always: >-
      If the deck is too short for your draw, the earlier discards are shuffled into it. You never get your own back.
  needs_openers:
    if jacks_or_better: >-
      Anyone may open in deal {max_deals}, so that the game ends. If fewer than two players have chips, there is no
      betting and the draw follows.
  jokers:
    if jokers > 0: A joker stands for any card, and five of a kind beats a straight flush.

examples:
  You draw as many as you discard, up to three:
    hands: [Ks Kh 2c 5d 9s Kd 3c 3d, Qs Qh Qd 4c 7d]
    moves: check, check, not discard Kh 2c 5d 9s, discard 2c 5d 9s, discard, bet 4, call
    payoffs: [5, -5]
  You may draw four to an ace, which you show:
    hands: [As Kh 2c 5d 9s, Qs Qh Qd 4c 7d]
    moves: check, check, not discard As 2c 5d 9s, discard Kh 2c 5d 9s
    expect: [As.shown, count(seat(0).hand) is 5]
  With deuces wild, five of a kind beats a royal flush:
    options: {deuces_wild: true}
    hands: [7s 7h 7d 2c 2d, As Ks Qs Js Ts]
    pot: 10
    awards: [10, 0]
  With jacks or better, tens cannot open, and the opener bets first after the draw:
    options: {jacks_or_better: true}
    hands: [Ts Th Ac Kd 9s, Js Jh 2d 3c 4d]
    moves: not bet 1, check, bet 1, raise 2, call, discard, discard
    to act: [1]
  With jacks or better, if nobody opens the pot stays and all ante again:
    options: {jacks_or_better: true}
    moves: check, check
    expect: [deal_number is 2, pot is 4]
  When the deck runs short the discards are shuffled in:
    hands: [2s 2h 2d, 3s 3h 3d, 4s 4h 4d, 5s 5h 5d, 6s 6h 6d, any, any, any]
    moves:
      - check, check, check, check, check, check, check, check
      - discard 2s 2h 2d, discard 3s 3h 3d, discard 4s 4h 4d, discard 5s 5h 5d, discard 6s 6h 6d
    expect: [discards is 6s + 6h + 6d, count(deck) is 9]
