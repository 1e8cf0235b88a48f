name: Euchre
summary: Partners name trumps and must take three of five tricks. The jacks of the trump colour are the highest cards.
family: tricks
players: 4
teams: 2
use: [tricks]

options:
  game_at: {default: 10, from: 1}
  stick_the_dealer: false
  lone_defender: false
  max_deals: {default: none, from: 1}

deck: {ranks: 9 T J Q K A}

values:
  colour: {hearts diamonds: "red", others: "black"}

zones: {upcard: public, kitty: hidden}

each game: {team.score: 0}
each deal: {trump: none, maker: none}

display: {trump: public, maker: public, score: public}

define:
  bower(card): card.rank is J and card.colour is trump.colour
  suit_of(card): (trump if bower(card) else card.suit)
  led: suit_of(first(trick))
  following: hand where suit_of(card) is led
  strength(card): (bower(card), card.suit is trump, card.suit is led, card.rank)
  made: sum(tricks for player in maker.team)
  defenders: players - maker.team

procedures:
  make_trumps(suit):
    - set maker to player
    - set trump to suit
  offer_alone:
    - ask player:
        play_together:
        go_alone:
          - fold partner

phases:
  deal:
    - deal 5 to each player
    - deal 1 to upcard
  order_up:
    - ask each player where maker is none:
        pass:
        order_up:
          - do make_trumps(top(upcard).suit)
          - ask dealer:
              discard card from hand:
                - move card to kitty
          - move upcard to dealer
  name_trumps:
    - ask each player where maker is none:
        pass if player is not dealer or not stick_the_dealer:
        name suit from suits - top(upcard).suit:
          - do make_trumps(suit)
    - move upcard to kitty
    - if maker is none:
        - end deal because "nobody named trumps"
  going_alone:
    - do offer_alone for maker
    - for each player in defenders where lone_defender and not folded:
        - do offer_alone
  play:
    - do play_tricks(left_of(dealer))
  scoring:
    - if made is 5:
        - add (4 if maker.partner.folded else 2) to maker.score because "took every trick"
    - else if made >= 3:
        - add 1 to maker.score because "made it with {made} tricks"
    - else:
        - add (4 if count(defenders) is 1 else 2) to first(defenders).score because "euchred the makers"

until: deal_number is max_deals or any(score >= game_at for player in seated)
payoff: score - first(seated - team).score

wording:
  bower: a bower, which is a jack of the same colour as trumps
  strength: The jack of trumps is highest, then the other jack of its colour, then the trumps, then the suit led.
  suit_of: The other jack of the trump colour counts as a trump, and not as a card of its own suit.
  scoring: >-
    The maker's team scores 1 for three or four tricks, and 2 for all five, or 4 if the maker is alone. If it takes fewer
    than three it is euchred, and the defenders score 2.
  winning: the strongest card in the trick
  until:
    - The game ends when a team has {game_at} points.
    - if max_deals is not none: It also ends after {max_deals} deals.
  going_alone:
    - The maker may go alone, and their partner then sits this deal out.
    - if lone_defender: Either defender may do the same.
  payoff: The team with the higher score wins.

rulings:
  name_trumps:
    if stick_the_dealer: If the others pass twice, the dealer must name a suit.
    else: If everyone passes twice, the deal passes on.
  order_up: The dealer discards and then takes the upcard, before anyone goes alone.
  play: The first player on the dealer's left who is still in leads, whoever goes alone.
  lone_defender:
    if lone_defender: A lone defender who takes three tricks scores 4, whether or not the maker is alone.

examples:
  The left bower is a trump and beats the ace:
    hands: [Ah 9c Tc Qc Kc, Jd 9s Ts Qs Ks, 9h Ac As Js Jc, Qh 9d Td Qd Kd]
    table: {upcard: Th}
    moves: order_up, discard 9d, play_together, play Ah, not play 9s, play Jd, play 9h, play Th
    expect: [seat(1).tricks is 1]
    to act: 1
  The left bower does not follow its own suit:
    hands: [Ad 9c Tc Qc Kc, Jd 9s Ts Qs Ks, 9h Ac As Js Jc, Qh 9d Td Qd Kd]
    table: {upcard: Th}
    moves: order_up, discard 9d, play_together, play Ad, play 9s
    to act: 2
  The dealer is stuck, and cannot name the suit turned down:
    options: {stick_the_dealer: true}
    table: {upcard: Th}
    moves: pass, pass, pass, pass, pass, pass, pass, not pass, not name hearts, name clubs
    expect: trump is clubs
  A march alone scores four:
    options: {max_deals: 1}
    hands: [Jh Jd Ah Kh Qh, 9s Ts Js Qs Ks, any, 9c Tc Jc Qc 9d]
    table: {upcard: 9h}
    moves:
      - order_up, discard 9d, go_alone
      - play Jh, play 9s, play 9h, play Jd, play Ts, play Tc, play Ah, play Js, play Jc, play Kh, play Qs, play Qc
      - play Qh, play Ks, play 9c
    payoffs: [4, -4, 4, -4]
  A lone defender who takes three tricks scores four:
    options: {max_deals: 1, lone_defender: true}
    hands: [9s Ts Js Qs Ks, Jh Jd Ah Kh Qh, 9c Tc Jc Qc Kc, 9d]
    table: {upcard: 9h}
    moves:
      - order_up, discard 9d, play_together, 1 go_alone, play 9s, play Jh, play 9c, play Jd, play Tc, play Ts
      - play Ah, play Jc, play Js, play Kh, play Qc, play Qs, play Qh, play Kc, play Ks
    payoffs: [-4, 4, -4, 4]
  If all pass twice, the deal passes on:
    moves: pass, pass, pass, pass, pass, pass, pass, pass
    expect: [dealer is seat(0), seat(0).score is 0]
