name: Three-Card Brag
summary: >-
  Three cards each. Keep betting or fold until two are left and one pays to see the other. Play blind, and you pay half.
family: poker
players: 2-8

options:
  ante: {default: 1, from: 1}
  min_bet: {default: 2, from: 1, to: max_bet}
  max_bet: {default: 10, from: 2}
  blind_play: true
  blind_leaves_pot: true
  keep_blind_hand: false
  max_deals: {default: 6, from: 1}

stacks: 100 * ante

zones:
  player.hand: hidden
  player.kept: {seen: hidden, lasts: keep_blind_hand}

each deal:
  turn: none
  stake: min_bet
  bettor: none
  caller: none
  player.blind: true

display: {stake: public, blind: public}

define:
  rate: (2 if blind else 1)
  price: ceil(stake / rate)
  may_see: count(players where stack > 0) is 2 and (blind or not any(blind for player in players where stack > 0))
  next_up: first(each player from left_of(turn) where stack > 0 and player is not bettor) otherwise none
  ace_two_three(cards): run_height(cards) is 2

rankings:
  brag:
    cards: 3
    prial:
      if: of_one_rank(cards)
      by: (first(cards).rank is 3, cards)
    running flush:
      if: is_run(cards) and of_one_suit(cards)
      by: (ace_two_three(cards), cards)
    run:
      if: is_run(cards)
      by: (ace_two_three(cards), cards)
    flush: {if: of_one_suit(cards)}
    pair: {if: count(distinct(card.rank for card in cards)) is 2}
    high card:

worth: brag(hand)

procedures:
  look:
    - show hand to player
    - set blind to false
    - do choose_hand
  choose_hand:
    - if kept is not empty:
        - ask player:
            keep:
              - move kept under deck
            switch:
              - move hand under deck
              - move kept to hand
              - set blind to true

phases:
  deal:
    - collect ante from each player
    - deal 3 to each player
    - if not blind_play:
        - for each player:
            - do look
    - set turn to first(players where stack > 0) otherwise none
  betting:
    - repeat while count(players) > 1 and turn is not none and caller is none:
        - ask turn:
            look if blind:
              - do look
            bet chips from min(price, stack) to min(max(price, floor(max_bet / rate)), stack):
              - collect chips from player
              - set bettor to player
              - set stake to max(stake, chips * rate)
              - set turn to next_up
            see if may_see:
              - collect 2 * price from player
              - set caller to player
            fold:
              - move kept under deck
              - fold player
              - set turn to next_up
    - for each player:
        - do choose_hand
    - if count(players) is 1 and first(players).blind and blind_leaves_pot:
        - if deal_number < max_deals and all(stack > 0 for player in seated):
            - if keep_blind_hand:
                - move first(players).hand to first(players).kept
            - end deal won by nobody because "the last one in is blind, and may not take the pot"

win:
  highest: (brag(hand), player is not caller)
  with: brag(hand)

until: pot is 0

wording:
  hand:
    if blind_play: You start each deal blind, with your cards face down before you.
  ace_two_three: the cards are A-2-3
  betting:
    - if blind_play: >-
        From the dealer's left, and round and round, each player bets or folds; a blind player may first look at their
        cards, and is then blind no more.
      else: From the dealer's left, and round and round, each player bets or folds.
    - >-
      You must bet at least the stake, and at most {max_bet}, and your bet is the new stake. When only two are left, you
      may instead pay twice your least bet to see the other, which ends the betting.
    - if blind_play: A blind player's bet counts double, so they pay half. Only a blind player may see a blind player.
    - if blind_play and blind_leaves_pot: >-
        If all fold to a blind player, the pot stays, and all ante again for fresh cards.
    - if blind_play and blind_leaves_pot and keep_blind_hand: That player keeps the old hand beside the new one.

rulings:
  betting:
    always: >-
      What you have put in already does not count towards your next bet. If you cannot meet the stake, you may bet all
      that you have, and stay in for the part of the pot that you have covered. Those who have no chips left do not
      count against seeing, and when nobody else has chips to answer your bet, the hands are shown.
  blind_leaves_pot:
    if blind_play and blind_leaves_pot: >-
      In deal {max_deals}, the last, or if someone has no chips left, a blind player to whom all fold takes the pot.
  keep_blind_hand:
    if blind_play and blind_leaves_pot and keep_blind_hand: >-
      With an old hand beside your new one, you choose on looking at the new one, or else unseen when the betting ends.
      You keep the new one, or switch to the old one and are still blind.
  win: Both hands are shown. If they are equal, the player who paid to see loses.

examples:
  A prial of threes beats a prial of aces:
    hands: [3s 3h 3d, As Ah Ad]
    pot: 10
    awards: [10, 0]
  Ace, two, three is the best run, and a run beats a flush:
    hands: [As Kh Qd, Ah 2d 3c, Ac Kc Jc]
    pot: 10
    awards: [0, 10, 0]
  King, ace, two is no run:
    hands: [Ks Ah 2d, 4s 4h 5d]
    pot: 10
    awards: [0, 10]
  Seeing costs double, and loses a tie:
    hands: [9s 9h 4d, 9d 9c 4s]
    moves: look, bet 4, look, not bet 3, see
    payoffs: [9, -9]
  A blind player pays half, and cannot be seen by one who has looked:
    hands: [9s 9h 4d, Ks Qd 4s]
    moves: bet 2, look, not see, not bet 3, bet 4, see
    payoffs: [5, -5]
  Nobody is seen while three are in:
    players: 3
    moves: bet 1, not see, fold, see
    ends: yes
  Without blind play, all look at once:
    options: {blind_play: false}
    moves: not look, not bet 1, bet 2, fold
    payoffs: [1, -1]
  The pot stays when all fold to a blind player:
    moves: bet 1, fold
    expect: [deal_number is 2, pot is 5]
  By the option, a blind hand is kept beside the next:
    options: {keep_blind_hand: true}
    hands: [3s 3h 3d 2c 5d 9h, 4s 5s 9c Ks Kh Qd]
    moves: bet 1, fold, 1 bet 1, 0 look, switch, see
    expect: [deal_number is 2, 3s in seat(0).hand]
    payoffs: [3, -3]
  A player with no chips left wins only what they covered:
    stacks: [1, 50, 50]
    hands: [3s 3h 3d, Ks Kh 2d, Qs Qh 2c]
    moves: look, bet 4, look, bet 4, bet 4, fold
    payoffs: [2, 3, -5]
