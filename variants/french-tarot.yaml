name: French Tarot
summary: Bid to take on the others with 21 trumps and the excuse. The more oudlers you win, the fewer card points you need.
family: tricks
players: 3-5
use: [tarot-pack, called-card]

options:
  dry_petit: true

values:
  pips: {21t 1t excuse K: 4.5, Q: 3.5, knight: 2.5, J: 1.5, others: 0.5}

zones: {dog: hidden}

each deal:
  contract: none
  slam_announced: false
  handfuls: 0
  petit_winner: none
  player.change: 0

display: {contract: public, slam_announced: public, handfuls: public}

define:
  oudlers: (1t, 21t, excuse)
  contracts: ("petite", "garde", "garde_sans", "garde_contre")
  factor: item((1, 2, 4, 6), position(contracts, contract))
  dog_size: (3 if count(players) is 5 else 6)
  lowest_call: top((J, knight, Q, K) where count(hand where card.rank is rank) < 4) otherwise J
  trump: trumps
  trumps_held: hand where card.suit is trumps
  spare: hand where card not in oudlers and card.rank is not K
  trumps_to_discard: max(0, dog_size - count(spare - trumps_held))
  handful_sizes:
    if count(players) is 3: (13, 15, 18)
    if count(players) is 4: (10, 13, 15)
    else: (8, 10, 13)
  outbids(kind): position(contracts, kind) > position(contracts, contract)
  showable: hand where card.suit is trumps or card is excuse
  is_handful(cards): count(cards) in handful_sizes and (excuse not in cards or trumps_held - cards is empty)
  first_trick: tricks_of(players) is 0
  led: first(trick - excuse).suit
  may_lead:
    if first_trick and called is not none: hand where card.suit is not called.suit or card is called otherwise hand
    else: hand
  overtrumps: trumps_held where all(strength(card) > strength(other) for other in trick) otherwise trumps_held
  suitable:
    if trick - excuse is empty: may_lead
    if led is trumps: overtrumps otherwise hand
    else: following otherwise overtrumps otherwise hand
  may_follow: hand where card in suitable or card is excuse
  unbeaten(side): tricks_of(side) is tricks_of(players)
  excuse_crowns_slam: first(trick) is excuse and leader.hand is empty and unbeaten(leader.team)
  at_the_end: leader.hand is empty or leader.hand - excuse is empty and unbeaten(leader.team)
  strength(card): (card.suit is trumps, card is not excuse and card.suit is led, card.rank)
  winning: (first(trick) if excuse_crowns_slam else inherited)
  won_cards: pack where any(card in taken for player in declarers) or card in dog and contract is not garde_contre
  card_points: total(won_cards, pips) + sum(change for player in declarers)
  needed: item((56, 51, 41, 36), 1 + count(won_cards where card in oudlers))
  petit_bonus:
    if petit_winner is none: 0
    else: (10 if petit_winner.declaring else -10)
  slam_bonus:
    if unbeaten(declarers): (400 if slam_announced else 200)
    else: (-200 if slam_announced else 0) - (200 if unbeaten(defenders) else 0)
  game_value: (25 + ceil(abs(card_points - needed))) * factor + handfuls
  result: (game_value if card_points >= needed else -game_value) + petit_bonus * factor + slam_bonus

choices:
  beside play:
    declare 8 to 18 cards from showable if first_trick and not player chose declare and is_handful(cards):
      - show cards
      - turn cards face down
      - add 10 + 10 * position(handful_sizes, count(cards)) to handfuls

procedures:
  take_trick:
    - if 1t in trick and at_the_end:
        - set petit_winner to leader
    - if excuse in trick and leader.hand is not empty:
        - subtract 0.5 from excuse.played_by.change
        - add 0.5 to leader.change
        - move excuse to excuse.played_by.taken because "the excuse stays with its player"
    - do inherited

phases:
  deal:
    - deal dog_size to dog
    - deal all to each player
    - for each player where dry_petit and 1t in hand and count(showable) is 1:
        - show hand
        - end deal because "the petit is this hand's only trump"
  auction:
    - ask each player:
        bid kind from contracts if outbids(kind):
          - set contract to kind
          - set declarer to player
        pass:
    - if declarer is none:
        - end deal
  calling:
    - if count(players) is 5:
        - ask declarer:
            call card from pack where card.rank in (J, knight, Q, K) and card.rank >= lowest_call:
              - set called to card
  exchange:
    - if contract in (petite, garde):
        - show dog
        - turn dog face down
        - move dog to declarer.hand
        - ask declarer:
            discard dog_size cards from spare if count(cards where card.suit is trumps) <= trumps_to_discard:
              - move cards to dog
              - show cards where card.suit is trumps
  play:
    - ask declarer:
        slam:
          - set slam_announced to true
        pass:
    - do play_tricks(declarer if slam_announced else forehand)
  scoring:
    - show dog
    - announce card_points
    - announce needed
    - announce result
    - do settle(result)

wording:
  deal:
    - >-
      Deal six cards face down to the dog, or three if five play, and the rest to the players. The oudlers are the 21 of
      trumps, the 1 of trumps (the petit) and the excuse.
    - if dry_petit: >-
        A player whose only trump is the petit, and who lacks the excuse, shows their hand, and the deal is void.
  auction: >-
    In turn from the dealer's left, each player passes or bids higher, once. From the lowest, the contracts are petite,
    garde, garde sans and garde contre. The highest bidder is the declarer. If all pass, the deal is over.
  outbids: the bid is higher than the last
  calling: >-
    If five play, the declarer calls a king; with all four, a queen if they like, and so on down. A declarer who holds
    that card, or finds it in the dog, plays alone.
  exchange: >-
    In a petite or a garde the dog is shown, and the declarer takes it and discards as many cards face down. No king or
    oudler may go, and trumps only if nothing else is left; those are shown.
  take_turn: >-
    Play a card. You must follow suit, or else trump, and a trump must beat those in the trick if it can. The excuse may
    always be played, and if it is led, the next card sets the suit. The first trick may not be opened in the called suit,
    except with the called card. Before your first card you may declare a handful by showing 10, 13 or 15 trumps (13, 15 or
    18 if three play; 8, 10 or 13 if five do). The excuse may stand in for one if you have no more.
  winning: >-
    The highest trump wins the trick, or else the highest card of the suit led. The excuse wins only if it is led to the
    last trick by a side that has won all the others.
  take_trick: >-
    The leader takes the trick. But except in the last trick, the excuse stays with whoever played it, who gives half a
    point for it.
  scoring: >-
    The dog is shown. Each defender pays the result, or gets it if it goes against the declarer. A partner wins or loses
    it once, and the declarer all the rest.
  card_points: The card points are those that the declaring side has won, with the dog unless the contract is garde contre.
  needed: The number needed is 56 with no oudler among those cards, 51 with one, 41 with two and 36 with all three.
  result: >-
    The side that wins gets 25 plus the points over or under the number needed. A side that takes the petit in the last
    trick (petit au bout) gets 10. All that is multiplied by 1 in a petite, 2 in a garde, 4 in a garde sans and 6 in a
    garde contre. Each handful then adds 20, 30 or 40 for the side that wins. A slam, every trick, adds 200 for the side
    that makes it, or 400 if it was announced. An announced slam that fails costs 200. The result is what the
    declarer's side gets, less what the other side gets.

rulings:
  play: Play goes clockwise here, though in France it goes the other way.
  game_value: With three or five players the count may end in a half point, which goes to the side that wins.
  at_the_end: In a slam that ends with the excuse, the petit is au bout in the trick before.

examples:
  Each bid must be higher:
    players: 4
    moves: bid garde, not bid petite, not bid garde, pass, bid garde_contre, pass
    to act: [2]
  Kings, oudlers and trumps stay out of the dog:
    players: 4
    hands: [Ks 21t excuse 5t 1s 2s 3s 4s 5s 6s]
    moves:
      - bid garde, pass, pass, pass, not discard Ks 1s 2s 3s 4s 5s, not discard excuse 1s 2s 3s 4s 5s
      - not discard 5t 1s 2s 3s 4s 5s, discard 1s 2s 3s 4s 5s 6s
    expect: count(seat(0).hand) is 18
  Trumps go if they must, and are shown:
    players: 5
    hands: [Ks Kh Kd 1t 2t 3t 4t 5t 6t 7t 8t 9t 10t 11t 12t]
    table: {dog: 13t 1s 2s}
    moves: bid petite, pass, pass, pass, pass, call Kc, not discard 1s 2t 3t, not discard 1s 2s 1t, discard 1s 2s 2t
    expect: [2t.shown, not 1s.shown]
  You must overtrump if you can, and undertrump if you cannot:
    players: 4
    hands: [10t, 5t 15t, 2t 3t 1s 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Cs Qs Ks 1h 2h]
    moves: bid garde_sans, pass, pass, pass, pass, play 10t, not play 5t, play 15t, not play 1s, play 2t
    to act: [3]
  The excuse stays with its player, and the next card sets the suit:
    players: 3
    hands: [excuse, 2h, Kh Ks]
    moves: bid garde_contre, pass, pass, pass, play excuse, play 2h, not play Ks, play Kh
    expect: [seat(2).tricks is 1, card_points is 4]
  The called suit may be opened only with the king:
    players: 5
    hands: [Kh 2h, Ks]
    moves: pass, bid garde_sans, pass, pass, pass, not call Qh, call Kh, pass, not play 2h, play Kh
    expect: known_partner is seat(0)
  With all four kings you may call a queen:
    players: 5
    hands: [Ks Kh Kd Kc, Qs]
    moves: bid garde_sans, pass, pass, pass, pass, not call Cs, call Qs
    expect: seat(0).partner is seat(1)
  The excuse makes up a handful only if you have no other trump:
    players: 5
    hands: [excuse 2t 3t 4t 5t 6t 7t 8t 9t 1s 2s 3s 4s 5s 6s]
    moves:
      - bid garde_sans, pass, pass, pass, pass, call Kh, pass, not declare excuse 2t 3t 4t 5t 6t 7t 8t
      - declare 2t 3t 4t 5t 6t 7t 8t 9t, not declare 2t 3t 4t 5t 6t 7t 8t 9t
    expect: handfuls is 20
  A dry petit voids the deal:
    options: {max_deals: 1}
    players: 5
    hands: [1t 1s 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Cs Qs Ks]
    payoffs: [0, 0, 0, 0, 0]
  An announced slam, with a triple handful, the petit au bout and the excuse last:
    options: {max_deals: 1}
    hands:
      - 21t 20t 19t 18t 17t 16t 15t 14t 13t 12t 11t 10t 9t 1t excuse
      - 2t 1h 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Ch Qh Kh
      - 3t 1s 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Cs Qs Ks
      - 4t 1d 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Cd Qd Kd
      - 5t 6t 7t 8t 1c 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc
    moves:
      - bid garde_sans, pass, pass, pass, pass, call Kh, slam, declare 21t 20t 19t 18t 17t 16t 15t 14t 13t 12t 11t 10t 9t
      - play 21t, play 2t, play 3t, play 4t, play 5t, play 20t, play 1h, play 1s, play 1d, play 6t
      - play 19t, play 2h, play 2s, play 2d, play 7t, play 18t, play 3h, play 3s, play 3d, play 8t
      - play 17t, play 4h, play 4s, play 4d, play 1c, play 16t, play 5h, play 5s, play 5d, play 2c
      - play 15t, play 6h, play 6s, play 6d, play 3c, play 14t, play 7h, play 7s, play 7d, play 4c
      - play 13t, play 8h, play 8s, play 8d, play 5c, play 12t, play 9h, play 9s, play 9d, play 6c
      - play 11t, play Th, play Ts, play Td, play 7c, play 10t, play Jh, play Js, play Jd, play 8c
      - play 9t, play Ch, play Cs, play Cd, play 9c, play 1t, play Qh, play Qs, play Qd, play Tc
    payoffs: [1600, 800, -800, -800, -800]
