name: Bridge
summary: >-
  Partners bid for the right to name trumps and for how many tricks they will take. The declarer then plays both their
  own hand and their partner's, which lies open.
notes: >-
  A Chicago is four deals and a duplicate is usually 16 boards, each scored by itself. A rubber goes on until one team
  has two games.
family: tricks
players: 4
teams: 2
use: [tricks]

options:
  form: {default: chicago, one of: [chicago, duplicate, rubber]}
  honors: true
  max_deals: {default: 16, from: 1}

values:
  order: {clubs: 1, diamonds: 2, hearts: 3, spades: 4}

each game: {team.score: 0, team.below: 0, team.games: 0, played: 0}
each deal: {level: 0, strain: first(strains), bidder: none, stakes: 1, passes: 0, caller: dealer, player.named: empty}

display: {contract: public, declarer: public, vulnerable: public, score: public, part_score: public}

define:
  strains: ("clubs", "diamonds", "hearts", "spades", "notrump")
  trump: first(suits where suit.order is position(strains, strain)) otherwise none
  higher(number, name): (number, position(strains, name)) > (level, position(strains, strain))
  contract: (none if level is 0 else (level, strain, item(("undoubled", "doubled", "redoubled"), min(stakes, 3))))
  declarer: (bidder if bidder is none or strain in bidder.named else bidder.partner)
  dummy: declarer.partner
  playable: (may_lead if trick is empty else may_follow)
  board: (deal_number - 1 + floor((deal_number - 1) / 4)) mod 4
  vulnerable:
    if form is rubber: games > 0
    if form is duplicate: board in (3, (1 if seat(3) in team else 2))
    else: played >= 3 or (played > 0 and dealer in team)
  over: tricks + partner.tricks - 6 - level
  trick_value: (20 if trump in (clubs, diamonds) else 30)
  contract_points: (level * trick_value + (10 if trump is none else 0)) * stakes
  unit: (100 if vulnerable else 50)
  extra_points: (over * trick_value if stakes is 1 else (over * unit + 25) * stakes)
  slam_bonus: max(level - 5, 0) * (750 if vulnerable else 500)
  game_bonus: (50 if contract_points < 100 else (500 if vulnerable else 300))
  penalty(down):
    if stakes is 1: down * unit
    if vulnerable: (150 * down - 50) * stakes
    else: max(100 * down - 50, 150 * down - 200) * stakes
  honor_cards: pack where card.played_by is player and (card.rank is A if trump is none else card.suit is trump and card.rank >= T)
  part_score: (below if form is rubber else none)
  rubber_won: any(games is 2 for player in players)

procedures:
  make_call:
    - ask caller:
        pass:
          - add 1 to passes
        bid number from 1 to 7, name from strains if higher(number, name):
          - set level to number
          - set strain to name
          - set bidder to player
          - if name not in partner.named:
              - add name to named
          - do reopen(1)
        double if level > 0 and stakes is 1 and bidder not in team:
          - do reopen(2)
        redouble if stakes is 2 and bidder in team:
          - do reopen(4)
    - set caller to left_of(caller)
  reopen(factor):
    - set stakes to factor
    - set passes to 0
  play_trick:
    - for each player from leader:
        - if player is dummy:
            - ask declarer:
                play card from dummy.playable:
                  - move card to trick
        - else:
            - ask player:
                play card from playable:
                  - move card to trick
        - if player is left_of(declarer) and count(hand) is 12:
            - open dummy
    - set leader to winning.played_by
    - do take_trick
  score_contract:
    - if over < 0:
        - add penalty(-over) to left_of(player).score because "the contract is down by {-over}"
    - else if form is rubber:
        - add contract_points + extra_points + slam_bonus to score because "made the contract"
        - add contract_points to below
    - else:
        - add contract_points + extra_points + slam_bonus + game_bonus to score because "made the contract"
  score_rubber:
    - for each player where honors and count(honor_cards) >= 4:
        - add (150 if trump is none or count(honor_cards) is 5 else 100) to score because "for honors"
    - if declarer.below >= 100:
        - add 1 to declarer.games
        - for each player:
            - set below to 0
    - if rubber_won:
        - add (700 if left_of(declarer).games is 0 else 500) to declarer.score because "for the rubber"

phases:
  deal:
    - deal 13 to each player
  auction:
    - repeat until passes is (3 if level > 0 else 4):
        - do make_call
    - if level is 0:
        - end deal because "all have passed"
  play:
    - say "{declarer} declares {level} {strain}"
    - do play_tricks(left_of(declarer))
  scoring:
    - do score_contract for declarer
    - if form is rubber:
        - do score_rubber
    - add 1 to played
  unfinished_rubber after win:
    - if form is rubber and deal_number is max_deals and not rubber_won:
        - for each player in (dealer, left_of(dealer)):
            - add 300 * games + (100 if below > 0 and left_of(player).below is 0 else 0) to score

until: deal_number is max_deals or rubber_won or (form is chicago and played is 4)
next dealer: (dealer if form is chicago and level is 0 else left_of(dealer))
payoff: score - left_of(player).score

wording:
  auction: >-
    The dealer calls first, and then each in turn. You may pass, bid, double the other team's bid, or redouble their
    double. A bid is a number of tricks beyond six, with a trump suit or “notrump”. It must be for more tricks than the last,
    or for as many in a higher strain: clubs, diamonds, hearts, spades, no trumps. It cancels any double. After three
    passes in a row the last bid is the contract, and the declarer is whichever of that team first named its strain. If
    all four pass at the start, nobody scores.
  play_trick: >-
    The leader plays any card, and the others follow suit if they can. The highest trump wins, or else the highest card
    of the suit led, and its hand leads next. After the very first lead the declarer's partner, the dummy, lays their
    hand face up, and the declarer chooses its cards.
  score_contract:
    - if form is rubber: >-
        If the declarer's team took six tricks and those that it bid, it scores its contract points, extra points and
        slam bonus.
      else: >-
        If the declarer's team took six tricks and those that it bid, it scores its contract points, extra points, slam
        bonus and game bonus.
    - If it took fewer, the other team scores the penalty.
  declarer: The declarer is whichever of the team with the last bid first named its strain.
  until:
    - if form is chicago: The game ends when four contracts have been played.
      if form is rubber: The rubber ends when a team has two games.
    - Play stops after {max_deals} deals in any case.
  played: the number of contracts played
  vulnerable:
    if form is chicago: Nobody is vulnerable in the first deal, the dealer's team in the next two, and both in the last.
    if form is duplicate: Who is vulnerable goes by the usual cycle of 16 boards, the first dealer being North.
    else: A team with a game is vulnerable.
  contract_points: >-
    Each trick bid scores 20 in clubs or diamonds and 30 otherwise, and the first in no trumps 40. A double makes these
    contract points twice as many, and a redouble four times.
  extra_points: >-
    An overtrick scores 20 in clubs or diamonds and 30 otherwise. Doubled, it scores 100, or 200 if you are vulnerable,
    and making the contract earns 50 more. Redoubled, these extra points are twice as many again.
  slam_bonus: The slam bonus is 500 for a bid of six and 1,000 for seven, and half as much again if you are vulnerable.
  game_bonus: The game bonus is 300 for 100 contract points or more, or 500 if you are vulnerable. For fewer it is 50.
  penalty: >-
    The penalty for each trick short is 50, or 100 if you are vulnerable. Doubled, it is 100 for the first, 200 for the
    next two and 300 after that; or, vulnerable, 200 and then 300 each. Redoubled, it is twice that.
  score_rubber:
    - >-
      Contract points also go below the line. A team with 100 there has a game, and both start again from 0. Two games
      win the rubber and 700 points, or 500 if the others have one.
    - if honors: >-
        Whoever held four of the top five trumps scores 100 for honors, and all five, or four aces in no trumps, 150.
  payoff: The team with the higher score wins.

rulings:
  form:
    if form is chicago: >-
      A Chicago is scored as a duplicate is, so part scores are not carried over. A deal that all pass is dealt again.
  unfinished_rubber:
    if form is rubber: >-
      A rubber stops after {max_deals} deals. A game then scores 300, and a part score 100 if the others have none.
  play: Every trick is played out, and nobody can revoke or call out of turn.

examples:
  A bid must be higher than the last, and only opponents double:
    moves:
      - 3 bid 1 hearts, not bid 1 diamonds, not redouble, pass, not double, bid 1 notrump
      - double, not double, pass, not redouble, pass, redouble, bid 2 clubs
    expect: [stakes is 1, declarer is seat(2)]
  Whoever first named the strain declares, and plays the dummy after the lead:
    hands: [As, 2s 2h, 3s, 4s]
    moves: bid 1 hearts, pass, bid 2 hearts, pass, pass, pass, 0 play As, not play 2h, 3 play 2s, 2 play 3s, 3 play 4s
    expect: [declarer is seat(3), all(card.shown for card in seat(1).hand)]
    to act: [0]
  The same dealer deals again if all pass:
    moves: pass, pass, pass, pass
    to act: [3]
    expect: [deal_number is 2, not dealer.vulnerable]
  A small slam, redoubled and with an overtrick:
    options: {max_deals: 1}
    hands: &suits
      - 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah
      - 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad
      - 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac
      - 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As
    moves:
      - bid 6 spades, double, redouble, pass, pass, pass
      - &tricks >-
        play 2h, play 2d, play 2c, play 2s, play 3s, play 3h, play 3d, play 3c, play 4s, play 4h, play 4d, play 4c,
        play 5s, play 5h, play 5d, play 5c, play 6s, play 6h, play 6d, play 6c, play 7s, play 7h, play 7d, play 7c,
        play 8s, play 8h, play 8d, play 8c, play 9s, play 9h, play 9d, play 9c, play Ts, play Th, play Td, play Tc,
        play Js, play Jh, play Jd, play Jc, play Qs, play Qh, play Qd, play Qc, play Ks, play Kh, play Kd, play Kc,
        play As, play Ah, play Ad, play Ac
    payoffs: [-1820, 1820, -1820, 1820]
  In a rubber, a game makes you vulnerable, and five honors score 150:
    options: {form: rubber}
    hands: *suits
    moves: ["bid 4 spades, pass, pass, pass", *tricks]
    expect: [seat(3).score is 120 + 90 + 150, seat(3).below is 0, seat(3).vulnerable, not seat(0).vulnerable]
  A part score in an unfinished rubber is worth 100:
    options: {form: rubber, honors: false, max_deals: 1}
    hands: *suits
    moves: ["bid 2 spades, pass, pass, pass", *tricks]
    payoffs: [-310, 310, -310, 310]
  Thirteen down doubled costs 100, 200, 200 and then 300 a trick:
    options: {max_deals: 1}
    hands: *suits
    moves:
      - pass, bid 7 notrump, double, pass, pass, pass
      - play 2d, play 2c, play 2s, play 2h, play 3d, play 3c, play 3s, play 3h, play 4d, play 4c, play 4s, play 4h
      - play 5d, play 5c, play 5s, play 5h, play 6d, play 6c, play 6s, play 6h, play 7d, play 7c, play 7s, play 7h
      - play 8d, play 8c, play 8s, play 8h, play 9d, play 9c, play 9s, play 9h, play Td, play Tc, play Ts, play Th
      - play Jd, play Jc, play Js, play Jh, play Qd, play Qc, play Qs, play Qh, play Kd, play Kc, play Ks, play Kh
    payoffs: [-3500, 3500, -3500, 3500]
  Two games to none win the rubber and 700:
    options: {form: rubber, honors: false}
    deck:
      - 2h 2d 2c 2s 3h 3d 3c 3s 4h 4d 4c 4s 5h 5d 5c 5s 6h 6d 6c 6s 7h 7d 7c 7s 8h 8d 8c 8s 9h 9d 9c 9s Th Td Tc Ts
        Jh Jd Jc Js Qh Qd Qc Qs Kh Kd Kc Ks Ah Ad Ac As
      - 2d 2c 2s 2h 3d 3c 3s 3h 4d 4c 4s 4h 5d 5c 5s 5h 6d 6c 6s 6h 7d 7c 7s 7h 8d 8c 8s 8h 9d 9c 9s 9h Td Tc Ts Th
        Jd Jc Js Jh Qd Qc Qs Qh Kd Kc Ks Kh Ad Ac As Ah
    moves: ["bid 4 spades, pass, pass, pass", *tricks, "pass, pass, pass, bid 4 spades, pass, pass, pass", *tricks]
    payoffs: [-1120, 1120, -1120, 1120]
