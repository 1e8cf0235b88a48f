name: Durak
summary: >-
  Attack the player on your left, who must beat every card or pick them all up, while the others throw in more. The last
  player left with cards is the fool.
family: shedding and asking
players: 2-6

options:
  throw_in: {default: everyone, one of: [everyone, neighbours, attacker]}
  transferring: false
  first_bout: {default: 6, from: 5, to: 6}
  max_bouts: {default: 200, from: 1, to: 1000}

deck: {ranks: 6 to A}

zones:
  attacks: {seen: public, lies: row}
  beaten: {seen: public, lies: row}
  discards: hidden

each deal:
  trump: none
  attacker: first(players)
  defender: none
  taking: false

display: {trump: public, attacker: public, defender: public}

define:
  trumps: hand where card.suit is trump
  least_trump: first(trumps with lowest card.rank)
  beats(card, other): (card.rank > other.rank if card.suit is other.suit else card.suit is trump)
  matching: hand where card.rank in (other.rank for other in attacks + beaten)
  room: min((first_bout if discards is empty else 6) - count(beaten) / 2, count(defender.hand)) - count(attacks)
  throwers:
    if throw_in is everyone: players - defender
    if throw_in is neighbours: attacker + left_of(defender)
    else: players where player is attacker
  throwing_in: room > 0 and (taking or attacks is empty)
  may_transfer: transferring and beaten is empty and count(left_of(defender).hand) > count(attacks)

procedures:
  defend:
    - repeat while attacks is not empty and not taking:
        - ask defender:
            beat target from attacks, card from hand where beats(card, target):
              - move target + card to beaten
            transfer card from matching if may_transfer:
              - move card to attacks
              - set attacker to defender
              - set defender to left_of(defender)
            take:
              - set taking to true
  throw_more:
    - repeat until taking or attacks is empty:
        - do defend
        - ask each player in throwers from attacker where hand is not empty and throwing_in:
            throw 1 to room cards from matching:
              - move cards to attacks
            pass:
  draw_up:
    - for each player in (each player from attacker) - defender + defender:
        - deal min(max(6 - count(hand), 0), count(deck)) to player
  bout:
    - set defender to left_of(attacker)
    - set taking to false
    - ask attacker:
        attack 1 to room cards of one rank from hand:
          - move cards to attacks
    - do throw_more
    - if taking:
        - move attacks + beaten to defender because "gave up"
    - else:
        - move beaten to discards
    - do draw_up
    - fold players where hand is empty because "has no cards left"

phases:
  deal:
    - deal 6 to each player
    - let turned be top(deck otherwise dealer.hand)
    - show turned
    - set trump to turned.suit
    - if deck is not empty:
        - move turned under deck face up
    - for each player in (players where trumps is not empty with lowest least_trump.rank):
        - show least_trump to players because "the lowest trump attacks first"
        - set attacker to player
  play:
    - repeat max_bouts times:
        - do bout
        - if count(players) < 2:
            - stop repeating
        - set attacker to (left_of(defender) if taking or defender.folded else defender)

payoff: (-1 if count(players) is 1 and not folded else 0)

wording:
  room: the number of cards that may still be added
  taking: the defender has given up
  matching: your cards of a rank that is on the table
  deal: >-
    Deal six cards to each player. Turn up the next card, whose suit is trumps, and lay it under the deck. Whoever holds
    the lowest trump shows it, and is the first attacker.
  beat: Cover an attacking card with a higher card of its suit, or with any trump if it is not one itself.
  take: You give up, and will pick up all the cards on the table, and any that are thrown in after them.
  transfer:
    always: Add a card of the attack's rank. You become the attacker, and the player on your left must answer it all.
  draw_up: Everyone draws up to six cards while the deck lasts, from the attacker on, and the defender last.

rulings:
  deal: >-
    With six players, the dealer's last card shows the trump suit. If nobody holds a trump, the player on the dealer's
    left attacks first.
  room:
    - A bout has at most six attacking cards, and never more unbeaten ones than the defender holds.
    - if first_bout < 6: Until an attack has been beaten off, the most is {first_bout}.
  throw_more:
    - if throw_in is not attacker: The attacker has the first chance to throw in, and then the others clockwise.
    - if throw_in is attacker: When the defender gives up, the attacker may still throw in once.
      else: When the defender gives up, each who may throw in may still do so once.
  may_transfer:
    if transferring: >-
      You may transfer only before you have beaten a card, and only if the next player holds enough cards to answer.
  bout: If the last players go out in the same bout, nobody is the fool.
  max_bouts: After {max_bouts} bouts the game is drawn.

examples:
  A card is beaten by a higher one of its suit, or by a trump:
    deck: 6h 8s 9s Ts 9d Ad 7c 7h 8c Jc Tc Qc  Ah
    moves: attack 9s 9d, not beat 9s 8s, not beat 9s Ad, beat 9s Ts, beat 9d 7h
    to act: [0]
  Only ranks on the table are thrown in, and a defender who holds out attacks next:
    deck: 6h 8s 9s Ts 9d Ad 7c 7h 8c Jc Tc Qc  Ah
    moves: attack 9s, beat 9s Ts, not throw 8c, throw Tc, beat Tc Jc, pass
    to act: [1]
    expect: [count(discards) is 4, count(seat(0).hand) is 6, first(deck) is Ah]
  A defender who gives up takes what is thrown after too, and loses the turn:
    players: 3
    deck: 6h 8s 9c  9s Ts 6s  9d Ad 6d  7c 7h 6c  8c Jc Kd  Tc Qc Ks  Ah
    moves: attack 9s, take, throw 9d, throw 9c
    to act: [2]
    expect: [count(seat(1).hand) is 9]
  The lowest trump attacks first:
    deck: 9h 7h 9s Ts 9d Ad 7c 8s 8c Jc Tc Qc  Ah
    to act: [1]
  A transfer passes the whole attack on:
    options: {transferring: true}
    deck: 6h 9c 9s Ts 9d Ad 7c 7h 8c Jc Tc Qc  Ah
    moves: attack 9s, not transfer Ts, transfer 9c, beat 9c Tc, not transfer 9d
    expect: [defender is seat(0), top(attacks) is 9s]
  No more is thrown in than the first bout allows:
    options: {first_bout: 5}
    deck: 6h 7s 6s 8s 6d 8d 6c 9c 7d 9d 7c Qc  Ah
    moves: attack 6s 6d 6c, beat 6s 7s, take, not throw 6h 7d 7c, throw 7d 7c
    expect: [count(seat(1).hand) is 11]
  Played to the end, there is at most one fool:
    players: 4
    ends: yes
