name: Cheat
summary: Play cards face down as the next rank, truly or not. Whoever is wrong about a challenge takes the heap.
notes: Also called I Doubt It.
family: shedding and asking
players: 3-8

options:
  most_cards: {default: 4, from: 1, to: 8}
  up_or_down: false
  max_turns: {default: 150, from: 1, to: 1000}

deck: {ranks: A 2 3 4 5 6 7 8 9 T J Q K}

zones:
  last_play: hidden
  heap: hidden

each deal:
  turn: dealer
  claim: none

display: {claim: public}

define:
  due: (A if claim is none else next_rank(claim))
  claimable: ranks where rank is claim or rank is next_rank(claim) or rank is previous_rank(claim)
  lied: any(card.rank is not claim for card in last_play)

procedures:
  name_rank:
    - if up_or_down and claim is not none:
        - ask turn:
            claim rank from claimable:
              - set claim to rank
    - else:
        - set claim to due
  challenge:
    - show last_play
    - if lied:
        - say "{turn} lied"
        - move heap + last_play to turn.hand
    - else:
        - say "{turn} told the truth"
        - move heap + last_play to hand
  take_turn:
    - set turn to left_of(turn)
    - do name_rank
    - ask turn:
        play 1 to most_cards cards from hand:
          - move cards to last_play
    - ask each player from turn where player is not turn and last_play is not empty:
        accept:
        challenge:
          - do challenge
    - move last_play to heap

phases:
  deal:
    - deal all to each player
  shedding:
    - repeat max_turns times:
        - do take_turn
        - if turn.hand is empty:
            - end deal won by turn because "went out"

win:
  lowest: count(hand)

payoff: (1 if player in winners else 0)

wording:
  claim: the rank claimed
  lied: the claim is a lie
  due: The first player claims aces, the next twos, and so on; after kings come aces again.
  claimable: You may claim the same rank as the last player, or the one above or below it.

strategies:
  sensible:
    - claim offered with highest count(hand where card.rank is rank)
    - play hand where card.rank is claim
    - play first(hand, 1)
    - challenge if turn.hand is empty or count(last_play) + count(hand where card.rank is claim) > 4
    - challenge if count(hand where card.rank is claim) >= 2 and chance(1/4)
    - accept

rulings:
  deal: All the cards are dealt, so some players may have one more than others.
  take_turn: >-
    You may not pass. The others may challenge in turn from your left, and only the first challenge counts. Whatever
    comes of it, the next turn goes to your left.
  shedding: Your last cards win only if nobody challenges them, or they prove true.
  max_turns: If nobody is out after {max_turns} turns, whoever holds the fewest cards wins.

examples:
  A liar who is caught takes the heap:
    hands: [As, 2s 9h, any, any]
    moves: play As, accept, accept, accept, play 2s 9h, accept, challenge
    to act: [2]
    expect: [As in seat(1).hand, count(seat(1).hand) is 14, claim is 3]
  A wrong challenger takes the heap:
    hands: [As Ah, any, any, any]
    moves: play As Ah, challenge
    to act: [1]
    expect: [count(seat(0).hand) is 11, count(seat(1).hand) is 15]
  Playing up or down, a king may follow an ace:
    options: {up_or_down: true}
    hands: [As, any, any]
    moves: play As, accept, accept, not claim 3, claim K
    expect: [claim is K]
  A last play that proves true wins:
    options: {most_cards: 8}
    hands: [2s 3s 4s 5s 6s 7s 9s, 2h, 3h, 4h, 5h, 6h, 7h, 8h]
    moves:
      - play 2s 3s 4s 5s 6s 7s, accept, accept, accept, accept, accept, accept, accept
      - play 2h, challenge, play 3h, challenge, play 4h, challenge, play 5h, challenge
      - play 6h, challenge, play 7h, challenge, play 8h, accept, challenge, play 9s, challenge
    payoffs: [1, 0, 0, 0, 0, 0, 0, 0]
  When time is up the fewest cards win:
    options: {max_turns: 1}
    hands: [As, any, any, any]
    moves: play As, accept, accept, accept
    payoffs: [1, 0, 0, 0]
