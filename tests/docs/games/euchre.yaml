name: Euchre
summary: Partners name trumps and must take three of five tricks. The jacks of the trump colour are the highest cards.
players: 4
teams: 2

options:
  target: {default: 10, from: 1}

deck: {ranks: 9 10 J Q K A}

zones:
  upcard: public
  kitty: hidden
  trick: public
  taken: hidden

each game:
  team.score: 0
each deal:
  trump: none
  maker: none
  leader: none
  team.tricks: 0

display: {trump: public, score: public, tricks: public}

define:
  red(suit): suit in (hearts, diamonds)
  bower(card): card.rank is J and red(card.suit) is red(trump)
  suit_of(card): (trump if bower(card) else card.suit)
  led: suit_of(first(trick))
  playable:
    if trick is empty: hand
    else: hand where suit_of(card) is led otherwise hand
  power(card): (bower(card), suit_of(card) is trump, card.suit is trump, suit_of(card) is led, card.rank)

phases:
  deal:
    - deal 5 to each player
    - deal 1 to upcard
  order_up:
    - ask each player where maker is none:
        pass:
        order:
          - set maker to player
          - set trump to top(upcard).suit
    - if maker is not none:
        - move upcard to dealer
        - ask dealer:
            discard card from hand:
              - move card to kitty
  name_trumps:
    - ask each player where maker is none:
        pass if player is not dealer:
        name suit from suits - top(upcard).suit:
          - set maker to player
          - set trump to suit
  going_alone:
    - ask maker:
        cooperate:
        solo:
          - fold partner
  tricks:
    - set leader to first(players)
    - repeat 5 times:
        - ask each player from leader:
            play card from playable:
              - move card to trick
        - set leader to first(trick with highest power(card)).played_by
        - add 1 to leader.tricks
        - move trick to taken
  scoring:
    - if maker.tricks is 5:
        - add (4 if maker.partner.folded else 2) to maker.score
    - else if maker.tricks >= 3:
        - add 1 to maker.score
    - else:
        - add 2 to left_of(maker).score

until: any(player.score >= target for player in players)
payoff: score - first(seated - team).score

wording:
  bower: a bower, which is a jack of the same colour as trumps
  power: The jack of trumps is highest, then the other jack of its colour, then the trumps, then the suit led.
  suit_of: The left bower counts as a trump, and not as a card of its own suit.

strategies:
  sensible:
    - order if count(hand where card.suit is top(upcard).suit) >= 3
    - name offered with highest count(hand where card.suit is suit) if player is dealer
    - pass
    - cooperate
    - discard hand with lowest (suit_of(card) is trump, card.rank)
    - play offered with highest (bower(card), suit_of(card) is trump, card.rank)

examples:
  The left bower is a trump and beats the ace:
    hands: [Ah 9c Tc Qc Kc, Jd 9s Ts Qs Ks, 9h Ac As Js Jc, Qh 9d Td Qd Kd]
    table: {upcard: Th}
    moves: order, discard 9d, cooperate, play Ah, not play 9s, play Jd, play 9h, play Th
    expect: [seat(1).tricks is 1]
    to act: 1
  The dealer is stuck:
    table: {upcard: Th}
    moves: pass, pass, pass, pass, pass, pass, pass, not pass, not name hearts, name clubs
    expect: trump is clubs
    ends: yes
  A march alone scores four:
    options: {target: 4}
    hands: [Jh Jd Ah Kh Qh, 9s Ts Js Qs Ks, any, 9c Tc Jc Qc Kc]
    table: {upcard: 9h}
    moves:
      - order, discard 9h, solo
      - play Jh, play 9s, play 9c, play Jd, play Ts, play Tc, play Ah, play Js, play Jc, play Kh, play Qs, play Qc
    payoffs: [4, -4, 4, -4]
