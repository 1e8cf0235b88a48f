name: Blackjack
summary: Draw nearer to 21 than the house without going over. You may double, split pairs and take insurance.
family: counting
players: 1-7
use: [shoe]

options:
  min_wager: {default: 2, from: 1, to: max_wager}
  max_wager: {default: 20, from: 1}
  decks: {default: 6, from: 1, to: 8}
  blackjack_pays: {default: 1.5, from: 1, to: 2}
  max_hands: {default: 4, from: 1, to: 4}
  hit_soft_17: false
  double_after_split: true
  late_surrender: false

deck: {copies: decks}

values:
  points: {A: 1 or 11, J Q K: 10, others: number}

zones:
  house: public
  hole: hidden
  player.boxes: {seen: public, piles: 4}

each deal: {pile.finished: false, pile.doubled: false, pile.verdict: none}

define:
  shoe_reserve: 2 * count(players) + 2
  hard(cards): min(totals(cards, points))
  soft(cards): hard(cards) <= 11 and any(card.rank is A for card in cards)
  score(cards): (hard(cards) + 10 if soft(cards) else hard(cards))
  held: boxes where pile is not empty
  current: first(held where not finished)
  has_split: count(held) > 1
  natural: not has_split and count(first(boxes)) is 2 and score(first(boxes)) is 21
  house_natural: count(house + hole) is 2 and score(house + hole) is 21
  house_total: score(house)
  house_draws: house_total < 17 or (hit_soft_17 and house_total is 17 and soft(house))
  contested: any(not natural and any(score(pile) <= 21 for pile in held) for player in players)
  spare: stack - stake * (count(held) + count(held where doubled))
  premium: floor(stake / 2)
  paired: count(current) is 2 and hard(first(current, 1)) is hard(top(current, 1))
  cards_suffice: sum(count(held) for player in players) < 10 * decks
  may_double: count(current) is 2 and spare >= stake and (double_after_split or not has_split)
  may_split: paired and spare >= stake and count(held) < max_hands and cards_suffice
  may_surrender: late_surrender and count(current) is 2 and not has_split
  must_stand: score(current) >= 21 or current.doubled or (has_split and first(current).rank is A)
  outscored(pile): score(pile) < house_total and house_total <= 21
  risked(pile): (2 * stake if doubled else stake)
  in_play(pile): has_split and pile is (current otherwise none)
  box_result(pile): ("bust" if score(pile) > 21 else pile.verdict)

display: {house_total: public, score: public, in_play: public, box_result: public}
worth: score(current)

procedures:
  play_box:
    - ask player:
        hit:
          - deal 1 to current
        stand:
          - set current.finished to true
        double if may_double:
          - set current.doubled to true
          - deal 1 to current
        split if may_split:
          - move top(current) to first(boxes where pile is empty)
        surrender if may_surrender:
          - pay ceil(stake / 2) from player to bank
          - fold player
  settle_box(pile):
    - if natural and not house_natural:
        - pay floor(stake * blackjack_pays) from bank to player because "for a blackjack"
        - set pile.verdict to "blackjack"
    - else if score(pile) > 21:
        - pay risked(pile) from player to bank because "went over 21"
        - set pile.verdict to "lost"
    - else if outscored(pile) or (house_natural and not natural):
        - pay risked(pile) from player to bank because "the house beats {score(pile)}"
        - set pile.verdict to "lost"
    - else if score(pile) is not house_total:
        - pay risked(pile) from bank to player because "with {score(pile)}"
        - set pile.verdict to "won"
    - else:
        - say "{player} ties with the house at {score(pile)}"
        - set pile.verdict to "push"

phases:
  deal:
    - for each player:
        - do place_wager
    - for each player:
        - deal 2 to first(boxes)
    - deal 1 to house
    - deal 1 to hole
  insurance:
    - ask each player where top(house).rank is A and premium > 0 and spare >= premium:
        insure:
        decline:
    - if house_natural:
        - pay 2 * premium from bank to each player where player chose insure because "for the insurance"
    - else:
        - pay premium from each player where player chose insure to bank because "the insurance is lost"
  play:
    - for each player where not house_natural:
        - repeat while not folded and not all(finished for pile in held):
            - do refill_shoe
            - if count(current) is 1:
                - deal 1 to current
            - else if must_stand:
                - if score(current) > 21:
                    - say "{player} goes over 21, with {score(current)}"
                - set current.finished to true
            - else:
                - do play_box
  house_turn:
    - move hole to house
    - repeat while house_draws and contested:
        - do refill_shoe
        - deal 1 to house
    - announce house_total
    - if house_total > 21:
        - say "the house goes over 21"
  settle:
    - for each player:
        - for each pile in held:
            - do settle_box(pile)
    - if lasting_shoe:
        - move house to used_cards
        - for each player in seated:
            - for each pile in held:
                - move pile to used_cards

strategies:
  sensible:
    - wager min_wager
    - decline
    - surrender if score(current) is 16 and not soft(current) and house_total >= 10
    - split if hard(current) in (2, 16) or (hard(current) not in (8, 10, 20) and house_total <= 6)
    - double if score(current) in (10, 11) and house_total < score(current)
    - double if score(current) is 9 and house_total in numbers(3, 6)
    - double if soft(current) and score(current) <= 18 and house_total in numbers(5, 6)
    - hit if score(current) <= 11 or (score(current) is 12 and house_total <= 3)
    - hit if score(current) <= 16 and house_total >= 7
    - hit if soft(current) and (score(current) <= 17 or (score(current) is 18 and house_total >= 9))
    - stand

wording:
  deal:
    - >-
      Everyone stakes {min_wager} to {max_wager} chips and gets two cards face up. The house gets one card face up and
      one face down, the hole card.
    - if max_hands > 1: A hand of 21 in its first two cards, without a split, is a blackjack.
      else: A hand of 21 in its first two cards is a blackjack.
  insurance: >-
    If the house shows an ace, you may insure for half your stake, rounded down. Insurance pays 2 to 1 if the house
    has a blackjack, and is lost if it has not.
  settle:
    always: >-
      A hand over 21 loses its stake. A blackjack wins {blackjack_pays} times the stake, rounded down, and a blackjack
      of the house beats every other hand. Otherwise a hand wins its stake if the house is over 21 or has less, and
      loses it if the house has more; a tie costs nothing. A doubled hand plays for twice the stake.
  hit: You take one more card.
  stand: You take no more cards, and this hand is finished.
  current: your present hand
  held: your hands
  finished: you are finished
  house_natural: the house has a blackjack
  house_total: the house's total
  contested: some hand is neither over 21 nor a blackjack
  soft: the house counts an ace as 11
  may_surrender:
    if late_surrender: You may do this only as your first move.
  must_stand:
    if max_hands > 1: your present hand counts 21 or more, has been doubled, or is a split ace with its second card
    else: your hand counts 21 or more, or has been doubled
  double:
    - On two cards, you double your stake and take just one more card.
    - if not double_after_split and max_hands > 1: You may not double after a split.
  split:
    if max_hands > 1: >-
      You part two cards of the same value into two hands, each for your stake. You may have up to {max_hands} hands,
      and the table ten for each deck.
    else: remove

rulings:
  play: >-
    The house looks at its hole card first. If it has a blackjack nobody plays, so you lose no more than your first
    stake.
  insurance: Insurance is offered against an ace, and pays 2 to 1.
  natural:
    - A blackjack pays {blackjack_pays} times the stake, rounded down.
    - if max_hands > 1: An ace and a ten after a split are a plain 21.
  must_stand:
    if max_hands > 1: Split aces get one card each, and cannot be split again.
  settle_box: If you go over 21 you lose, even if the house does too. Equal totals are a push.

examples:
  A blackjack pays 3 to 2, rounded down:
    deck: As Kd 9c 8c
    moves: wager 5
    payoffs: [7]
  Two blackjacks push:
    deck: As Kd Tc Ac
    moves: wager 4
    payoffs: [0]
  Going over loses, even if the house goes over too:
    players: 2
    deck: Ts 6d Th 3d 6c Tc Kh Kd
    moves: wager 4, wager 4, hit, stand
    payoffs: [-4, 4]
  Doubling takes one card for twice the stake:
    deck: 6s 5d Tc 7c 9h
    moves: wager 4, double
    payoffs: [8]
  Split hands are played and settled one by one:
    deck: 8s 8d Tc 8c 3h Kh 9h
    moves: wager 4, split, double, stand
    payoffs: [4]
  Split aces get one card each, and make no blackjack:
    deck: As Ad Tc 8c Kh 2h
    moves: wager 4, split
    payoffs: [0]
  You cannot double or split with chips that you lack:
    stacks: [7]
    deck: 8s 8d Tc 8c
    moves: wager 4, not double, not split, not surrender, stand
    payoffs: [-4]
  Insurance pays 2 to 1:
    deck: Ts 9d Ac Kc
    moves: wager 4, insure
    payoffs: [0]
  Insurance is lost if the house has no blackjack:
    players: 2
    deck: Ts 9d Th 9h Ac 7c
    moves: wager 4, wager 4, insure, decline, stand, stand
    payoffs: [2, 4]
  The house stands on a soft 17:
    deck: Ts 8d 6c Ac 4h
    moves: wager 4, stand
    payoffs: [4]
  The house may be made to hit a soft 17:
    options: {hit_soft_17: true}
    deck: Ts 8d 6c Ac 4h
    moves: wager 4, stand
    payoffs: [-4]
  Surrender costs half the stake:
    options: {late_surrender: true}
    deck: Ts 6d Tc 9c
    moves: wager 4, surrender
    payoffs: [-2]
  A blackjack for the house wins before anyone plays:
    deck: 6s 5d Tc Ac
    moves: wager 4
    payoffs: [-4]
  Equal totals push, and a lower one loses:
    players: 2
    deck: Ts 9d Th 8d Tc 9c
    moves: wager 4, wager 4, stand, stand
    payoffs: [0, -4]
  A lasting shoe is dealt on in the next round:
    options: {lasting_shoe: true, max_deals: 2}
    deck: Ts 9d Tc 8c As Kd 9c 8d
    moves: wager 4, stand, wager 4
    payoffs: [10]
    expect: [count(used_cards) is 8]
  A player who is broke sits out:
    options: {lasting_shoe: true, max_deals: 2}
    stacks: [4, 20]
    deck: Ts 7d Th Td Tc 8c
    moves: wager 4, wager 4, stand, stand
    to act: [1]
