name: Canasta
summary: Partners meld cards of one rank, with twos and jokers wild, fight for the discard pile, and build melds of seven.
family: rummy
players: 2-4
teams: 2

options:
  game_at: {default: 5000, from: 1}
  max_deals: {default: 12, from: 1}

deck: {copies: 2, jokers: 4}
values:
  value: {joker: 50, A 2: 20, 8 9 T J Q K: 10, others: 5}
  kind: {joker 2: "wild", 3h 3d: "red_three", 3s 3c: "black_three", others: "natural"}
  wildness: {joker 2: 1, others: 0}
zones:
  discards: {seen: public, lies: stack}
  team.melds: {seen: public, piles: 12, lies: column}
  team.threes: {seen: public, lies: row}

each game: {team.points: 0}
each deal:
  turn: dealer
  taken: none  # the top discard, until the rest are picked up
  held: 0  # the cards that the player to act has, or is about to pick up
  lacking: 0  # the canastas that their side still needs to go out
  consent: none
  team.surcharge: 0
  player.concealed: true
  pile.settled: false
display: {points: public, minimum: public}

define:
  two_handed: count(players) is 2
  has_two_naturals(cards): count(cards) - total(cards, wildness) >= 2
  is_meld(cards): count(cards) >= 3 and has_two_naturals(cards) and total(cards, wildness) <= 3
  meldable(cards): cards where card.kind in (natural, wild)
  melds_in(cards): each meld in sets(meldable(cards), 3, cards where card.kind is wild, 3) where has_two_naturals(meld)
  begun: melds where pile is not empty
  rank_of(cards): first(cards where card.kind is not wild).rank
  pile_for(rank): first(begun where rank_of(pile) is rank otherwise melds - begun)
  matching(rank): meldable(hand) where card.kind is wild or card.rank is rank
  new_melds: melds_in(hand where card.rank not in (rank_of(pile) for pile in begun))
  black_threes: each meld in sets(hand where card.kind is black_three, 3) where count(hand - meld) <= 1 and taken is none

  opened: any(pile.settled for pile in melds)
  melded: sum(total(pile, value) for pile in melds)
  minimum:
    if points < 0: 15 + surcharge
    if points < 1500: 50 + surcharge
    if points < 3000: 90 + surcharge
    else: 120 + surcharge
  falls_short: not opened and melded > 0 and melded < minimum
  unmelded(cards): leftover(cards, melds_in(cards), value)
  could_open(cards): opened or count(cards) > 45 or total(cards - unmelded(cards), value) >= minimum  # 46 cards always can
  may_meld: melded > 0 or could_open(hand) or count(unmelded(hand) where card.kind is not black_three) <= 1

  may_keep(kept, grows): kept >= 2 or (consent is not false and lacking <= (1 if grows else 0))
  may_add(cards, pile):
    is_meld(pile + cards) and may_keep(held - count(cards), count(pile) < 7 and count(pile) + count(cards) >= 7)

  frozen: not opened or any(card.kind in (wild, red_three) for card in discards)
  may_take(cards):
    if top(discards).kind is not natural or count(hand + discards) is 2: false
    if frozen and count(cards where card.kind is natural) < 2: false
    else: may_add(cards + top(discards), pile_for(top(discards).rank)) and could_open(hand + top(discards))

  three_bonus: count(threes) * (200 if count(threes) is 4 else 100) * (1 if melded > 0 else -1)
  canasta_bonus: sum((500 if total(pile, wildness) is 0 else 300) for pile in melds where count(pile) >= 7)

procedures:
  take_stock(with_discards):
    - set held to count(hand) + (count(discards where card.kind is not red_three) if with_discards else 0)
    - set lacking to (2 if two_handed else 1) - count(melds where count(pile) >= 7)
  put_down(cards, pile):
    - move cards to pile
    - if pile.settled:
        - set concealed to false
    - if taken is not none and not falls_short:
        - move discards where card.kind is red_three to threes
        - move discards to hand
        - set taken to none
  replace_threes:
    - repeat while any(card.kind is red_three for card in hand):
        - move first(hand where card.kind is red_three) to threes
        - if deck is empty:
            - end deal won by nobody
        - deal 1 to player
  draw_cards:
    - if deck is empty:
        - end deal won by nobody
    - deal min(count(deck), (2 if two_handed else 1)) to player
    - do replace_threes
  take_top(cards):
    - set taken to top(discards)
    - move cards to pile_for(taken.rank)
    - do put_down(taken, pile_for(taken.rank))
  begin_turn:
    - set consent to none
    - do take_stock(true)
    - ask player:
        draw if deck is not empty: [do draw_cards]
        pass if deck is empty and not may_take(empty): [end deal won by nobody]
        take if may_take(empty): [do take_top(empty)]
        match 1 to 2 cards from matching(top(discards).rank) if may_take(cards): [do take_top(cards)]
  meld_and_discard:
    - repeat while hand is not empty or taken is not none:
        - do take_stock(taken is not none)
        - ask player:
            meld cards from (new_melds + black_threes if may_meld else empty) if may_keep(held - count(cards), count(cards) >= 7):
              - do put_down(cards, pile_for(rank_of(cards)))
            lay pile from begun where rank_of(pile) is not 3, 1 to 3 cards from matching(rank_of(pile)) if may_add(cards, pile):
              - do put_down(cards, pile)
            retract if falls_short: [do take_back]
            consult if not two_handed and consent is none and lacking <= 0 and count(hand) >= 2:
              - ask partner:
                  agree: [set consent to true]
                  refuse: [set consent to false]
            discard card from hand if not falls_short or (count(hand) is 1 and taken is none and lacking <= 0):
              - move card to discards
              - stop repeating
  take_back:
    - add 10 to surcharge
    - if taken is not none:
        - move taken to discards
    - for each pile in melds:
        - move pile to hand
    - if taken is not none:
        - set taken to none
        - do draw_cards
  end_turn:
    - if hand is empty:
        - add (200 if concealed and any(count(pile) >= 7 and not pile.settled for pile in melds) else 100) to points because "for going out"
        - end deal won by team because "went out"
    - if consent is true:
        - subtract 100 from points because "for not going out after asking"
    - for each pile in melds where pile is not empty and not pile.settled:
        - set pile.settled to true
        - set concealed to false

phases:
  deal:
    - deal (15 if two_handed else 11) to each player
    - repeat until top(discards).kind in (natural, black_three):
        - deal 1 to discards
    - for each player:
        - do replace_threes
  play:
    - repeat until turn.hand is empty:
        - set turn to left_of(turn)
        - do begin_turn for turn
        - do meld_and_discard for turn
        - do end_turn for turn
  scoring after win:
    - for each player:
        - show hand
    - for each player where player is first(team):
        - add melded + canasta_bonus + three_bonus - sum(total(hand, value) for player in team) to points because "for melds and threes, less hands"

until: deal_number is max_deals or any(points >= game_at for player in players)
payoff: points - left_of(player).points

wording:
  two_handed: two are playing
  end_turn: >-
    If you have no cards left, you have gone out, and the deal ends. That scores 100, or 200 if you are concealed: you
    melded your whole hand in this turn, with a canasta, and added nothing to your partner's melds.
  scoring: >-
    Each side scores the value of its melds, 500 for each canasta with no wild card and 300 for any other, less the value
    of the cards in its hands. Red threes are 100 each, or 800 for all four, and count against a side that has not melded.
  take: You add the top discard to your side's meld of its rank, and pick up the other discards.
  match: You meld the top discard with these cards, and pick up the other discards.
  retract: You take back this turn's melds, and your side's minimum goes up by 10.
  consult: You ask your partner whether you may go out, and must abide by the answer.
  replace_threes: Lay out any red three in your hand, and draw a card in its place. If there is none to draw, the deal ends.
  begin_turn: >-
    Draw from the deck, or get the discards by melding their top card at once: take it for a meld of your side's, or
    match it with one or two cards from your hand. You cannot get them under a wild card or a black three. They are frozen until your side has melded, and while they hold
    a wild card or a red three; then you need a natural pair of the top card's rank.
  meld_and_discard: >-
    Lay down melds and add to your side's, as often as you like, and then discard. A meld is three or more cards of one
    rank, with at least two natural cards and at most three wild ones; seven make a canasta. Your side's first melds
    must reach the minimum before you pick up the rest of the discards. That is 15 if your score is below 0, 50 if it is
    below 1500, 90 if it is below 3000, and otherwise 120. You may go out only if your side has a canasta,
    or two when two play, and only then may you meld black threes. You may first consult your partner.

rulings:
  max_deals: If neither side has {game_at} after {max_deals} deals, the scores stand.
  take_back: >-
    If your first melds fall short of the minimum, you take them back, and your side needs 10 more in this deal. You
    may not begin unless your cards could reach it, or you might go out in this turn after drawing, which needs no minimum.
  end_turn: If your partner refuses, you may not go out in this turn. If your partner agrees and you do not go out, it costs 100.
  begin_turn: >-
    When the deck is empty, you must take the discards if their top card fits one of your melds and they are not frozen.
    If you do not take them, the deal ends. With one card in your hand, you may not take a pile of one.
  two_handed: Two players get 15 cards each, draw two at a time, and need two canastas to go out.

examples:
  The first melds must count 50 together:
    hands: [Ks Kd Kc 9s 9d 9c 4s 4d 4c 5h 6h 7h, any, any, any]
    table: {discards: 8h}
    moves: draw, meld Ks Kd Kc, not discard 5h, meld 4s 4d 4c, not discard 5h, meld 9s 9d 9c, discard 5h
    to act: [1]
  Melds that fall short go back, and the minimum rises:
    hands: [Ks Kd Kc 9s 9d 9c 4s 4d 4c 5h 6h 7h, any, any, any]
    table: {discards: 8h}
    moves: draw, meld Ks Kd Kc, retract
    expect: [count(seat(0).hand) is 12, seat(2).minimum is 60]
  A meld has two natural cards, and at most three wild ones:
    hands: [Ks Kd 2s 2d 2c Jk 4s 3s 3c 3s 6h 7h, any, any, any]
    table: {discards: 8h}
    moves:
      - draw, not meld 4s 2s 2d, not meld 3s 3s 3c, not meld Ks Kd 2s 2d 2c Jk
      - meld Ks Kd 2s 2d Jk, not lay team1.melds1 2c
    to act: [0]
  Before melding you need a natural pair to take the discards, and only their top card counts:
    hands: [Ks Kd 2s 9s 9d 9c 4s 5d 6c 7h 8h, any, any, any]
    table: {discards: Jk Kh}
    moves: not match Ks 2s, match Ks Kd, not discard 4s, meld 9s 9d 9c
    expect: [Jk in seat(0).hand, discards is empty]
  A side that has melded may take the discards with a wild card, but not under a black three:
    hands:
      - As Ad Ac 3s 4s 5d 6c 7h 8h 9h Th Jh
      - Qs 4d 5s 6d 7s 8s 9s Ts Js Ks 4c 5c
      - Qd 2h 4h 5h 6h 7d 8d 9d Td Jd 3c
      - 3c 3s 4c 5c 6s 7c 8c 9c Tc Jc Kc
    table: {discards: Kh}
    moves: draw, meld As Ad Ac, discard 3s, draw, discard Qs, match Qd 2h, discard 3c, not match 3c 3s
    expect: [3s in seat(2).hand]
  A red three is laid out and replaced:
    hands: [3h Ks Kd 2s 9s 9d 9c 4s 5d 6c 7h 8h, any, any, any]
    expect: [3h in seat(2).threes, count(seat(0).hand) is 11]
  You cannot go out without a canasta:
    hands: [Ks Kd Kc Kh 9s 9d 9c 9h 4s 4d 4c 5h, any, any, any]
    table: {discards: 8h}
    moves: draw, meld Ks Kd Kc Kh, meld 9s 9d 9c 9h, not meld 4s 4d 4c
    to act: [0]
  Going out concealed needs no minimum, and may end with black threes:
    options: {max_deals: 1}
    hands:
      - 4s 4s 4d 4d 4c 4c 4h 3s 3s 3c 3c 5h
      - 5s 5s 5d 5d 5c 5c 6s 6s 6d 6d 6c
      - 7s 7s 7d 7d 7c 7c 7h 7h 6c 6h 6h
      - 8s 8s 8d 8d 8c 8c 8h 8h 9s 9s 9d
    table: {discards: Th}
    moves: draw, meld 4s 4s 4d 4d 4c 4c 4h, meld 3s 3s 3c 3c, discard 5h
    payoffs: [865, -865, 865, -865]
  A partner's refusal binds:
    hands: [Ks Ks Kd Kd Kc Kc 2h 9s 9d 9c 9h 5h, any, any, any]
    table: {discards: 8h}
    moves: draw, meld Ks Ks Kd Kd Kc Kc 2h, consult, refuse, not meld 9s 9d 9c 9h, meld 9s 9d 9c
    expect: [seat(0).canasta_bonus is 300]
