name: Mau-Mau
summary: >-
  Match the suit or the rank, and be first out of cards. Sevens make the next player draw, eights skip, and jacks
  wish.
family: shedding and asking
players: 2-5

options:
  hand_size: {default: 5, from: 1, to: 6}
  sevens_add_up: true
  jack_on_jack: false
  must_play: false
  calling_mau: false
  mau_penalty: {default: 1, from: 1, to: 5}
  deals: {default: 1, from: 1, to: 20}
  max_turns: {default: 200, from: 1, to: 1000}

deck: {ranks: 7 8 9 T J Q K A}

values:
  cost: {J: 20, Q: 3, K: 4, A: 11, others: number}

zones:
  discards: public

each game:
  player.points: 0
each deal:
  turn: dealer
  wish: none
  to_draw: 0
  doubled: false

display: {wish: public, to_draw: public, points: public}

define:
  fits(card):
    if to_draw > 0: sevens_add_up and card.rank is 7
    if card.rank is J: jack_on_jack or top(discards).rank is not J
    if wish is not none: card.suit is wish
    else: card.suit is top(discards).suit or card.rank is top(discards).rank
  playable: hand where fits(card)
  playable_drawn(kept): playable - kept
  may_draw: not must_play or playable is empty
  must_call: calling_mau and count(hand) <= 2
  penalty: total(hand, cost) * (2 if doubled else 1)

procedures:
  take(size):
    - if count(deck) < size:
        - move discards - top(discards) to deck
        - shuffle deck
    - deal min(size, count(deck)) to player
  obey(card):
    - set wish to none
    - if hand is empty:
        - set doubled to card.rank is J
        - end deal won by player because "went out"
    - else if card.rank is 7:
        - add 2 to to_draw
    - else if card.rank is 8:
        - set turn to left_of(turn)
        - say "{turn} misses a turn"
    - else if card.rank is J:
        - ask player:
            wish suit from suits:
              - set wish to suit
  forget_mau:
    - if calling_mau and count(hand) <= 1:
        - do take(mau_penalty) because "for not calling mau"
  draw_one:
    - let kept be hand
    - do take(1)
    - ask player:
        play card from playable_drawn(kept):
          - move card to discards
          - do forget_mau
          - do obey(card)
        call_mau card from playable_drawn(kept) if must_call:
          - move card to discards
          - do obey(card)
        pass:
  take_turn:
    - set turn to left_of(turn)
    - ask turn:
        play card from playable:
          - move card to discards
          - do forget_mau
          - do obey(card)
        call_mau card from playable if must_call:
          - move card to discards
          - do obey(card)
        draw if may_draw:
          - if to_draw > 0:
              - do take(to_draw)
              - set to_draw to 0
          - else:
              - do draw_one

phases:
  deal:
    - deal hand_size to each player
    - deal 1 to discards
  play:
    - repeat max_turns times:
        - do take_turn
  scoring after win:
    - for each player:
        - show hand
        - add penalty to points

until: deal_number is deals
payoff: -points

wording:
  wish: the suit wished for
  to_draw: the number of cards owed
  doubled: the scores are doubled
  draw_one:
    always: You draw one card, and may play it at once if it fits.

strategies:
  sensible:
    - call_mau offered where card.rank is not J with highest card.cost
    - call_mau offered
    - play offered where card.rank is not J with highest card.cost
    - play offered
    - wish suits with highest count(hand where card.suit is suit)
    - draw

rulings:
  deal: The first card turned up has no power, whatever it is.
  take_turn:
    always: After drawing for sevens, your turn is over.
  take: >-
    When the deck runs short, all discards but the top one are shuffled into it. If it is still short, you draw what
    there is.
  obey: Your last card ends the deal at once and has no other power.
  calling_mau:
    if calling_mau: >-
      You call as you play your last card but one, and again with your last. If you just play it, the table always
      notices, and you draw {mau_penalty} before the card takes effect.
  max_turns: If nobody is out after {max_turns} turns, the deal ends and everyone counts their cards.

examples:
  You match the suit or the rank:
    hands: [9s Kd, Ks Qh]
    table: {discards: 9h}
    moves: not play Kd, play 9s, not play Qh, play Ks
    to act: [0]
  Sevens add up, and drawing them ends your turn:
    hands: [7h, 7s, Ks Jd]
    table: {discards: 9h}
    moves: play 7h, play 7s, not play Ks, not play Jd, draw
    to act: [0]
    expect: [count(seat(2).hand) is 9, to_draw is 0]
  An eight skips the next player:
    hands: [8h, any, any]
    table: {discards: 9h}
    moves: play 8h
    to act: [2]
  A jack wishes for a suit, and no jack may follow it:
    hands: [Js, Jd Ks Kd]
    table: {discards: 9h}
    moves: play Js, wish diamonds, not play Jd, not play Ks, play Kd
    to act: [0]
  After drawing you may play only the card drawn:
    options: {hand_size: 1}
    hands: [Kh Qh, As]
    table: {discards: 9h}
    moves: draw, not play Kh, play Qh
    to act: [1]
  Going out with a jack doubles the count:
    options: {hand_size: 1}
    hands: [Js, As, 9d]
    table: {discards: 9h}
    moves: play Js
    payoffs: [0, -22, -18]
  If nobody goes out in time, everyone counts:
    options: {hand_size: 1, max_turns: 1}
    hands: [Ks Qs, As]
    table: {discards: 9h}
    moves: draw, pass
    payoffs: [-7, -11]
  When the deck runs out, the discards are shuffled to make a new one:
    options: {hand_size: 6}
    hands: [7h, any, any, any, any]
    table: {discards: 9h}
    moves: play 7h, draw
    expect: [9h in seat(1).hand, count(seat(1).hand) is 8, deck is empty]
  Whoever does not call Mau draws a card, even for their last:
    options: {hand_size: 2, calling_mau: true}
    hands: [Kh Qh, Ah Th]
    table: {discards: 9h}
    moves: call_mau Kh, play Ah, play Qh
    to act: [1]
    expect: [count(seat(0).hand) is 1, count(seat(1).hand) is 2]
  Calling with the last card goes out:
    options: {hand_size: 1, calling_mau: true}
    hands: [Kh, As]
    table: {discards: 9h}
    moves: call_mau Kh
    payoffs: [0, -11]
