name: Spades
summary: Partners bid how many tricks they will take, with spades always trumps. Too few cost the bid, and too many add up.
family: tricks
players: 4
teams: 2
use: [tricks]

options:
  game_at: {default: 500, from: 1}
  lose_at: {default: -200, to: -1}
  lead_spades: {default: when_broken, one of: [when_broken, any_time, last]}
  nil_bonus: {default: 100, from: 0}
  nil_tricks_count: false
  blind_nil: false
  bag_limit: {default: 10, from: 1}
  bag_penalty: {default: 100, from: 0}
  max_deals: {default: none, from: 1}

each game: {team.score: 0, team.bags: 0}
each deal: {player.bid: none, player.blind: false, broken: false}

display: {bid: public, score: public, bags: public}

define:
  trump: spades
  may_lead:
    if lead_spades is any_time or (lead_spades is when_broken and broken): hand
    else: hand where card.suit is not spades otherwise hand
  lead: score - left_of(player).score
  contract: bid + partner.bid
  counted: sum(tricks for player in team where bid > 0 or nil_tricks_count)
  overtricks: tricks + partner.tricks - (contract if counted >= contract else counted)
  nil_stake: (2 * nil_bonus if blind else nil_bonus)

procedures:
  take_trick:
    - if any(card.suit is spades for card in trick):
        - set broken to true
    - do inherited
  pass_two:
    - ask player:
        pass 2 cards from hand:
          - move cards to partner

phases:
  deal:
    - ask each player where blind_nil and lead <= -100 and not partner.blind:
        look:
        go_blind:
          - set blind to true
          - set bid to 0
    - deal 13 to each player
  bidding:
    - ask each player where not blind:
        bid number from 0 to 13 - (partner.bid otherwise 0):
          - set bid to number
    - for each player where blind:
        - do pass_two
        - do pass_two for partner
  play:
    - do play_tricks(left_of(dealer))
  scoring:
    - for each player where bid is 0:
        - add (nil_stake if tricks is 0 else -nil_stake) to score because "{player} bid nil and took {tricks}"
    - for each player in (dealer, left_of(dealer)):
        - add (10 * contract if counted >= contract else -10 * contract) + overtricks to score because "bid {contract} and took {counted}"
        - add overtricks to bags
        - repeat while bags >= bag_limit:
            - subtract bag_limit from bags
            - subtract bag_penalty from score because "for {bag_limit} bags"

until: deal_number is max_deals or any(lead is not 0 and (score >= game_at or score <= lose_at) for player in players)
payoff: lead

wording:
  broken: spades are broken
  scoring:
    - A bid of 0 is a nil. It wins {nil_bonus} points if you take no trick and loses as many if you do.
    - if blind_nil: A blind nil counts double.
    - Partners add their bids together.
    - if nil_tricks_count: The tricks of a failed nil count towards the partner's bid.
      else: The tricks of a failed nil are bags, and do not help the partner's bid.
    - >-
      If they take that many tricks they score 10 for each trick bid, and if not they lose as much. Each trick that was
      not needed is a bag and scores 1, but every {bag_limit} bags cost {bag_penalty}.
  bidding:
    - In turn from the dealer's left, each player bids a number of tricks from 0 to 13.
    - if blind_nil: Whoever bid a blind nil then passes two cards to their partner, and gets two back.
  until:
    - The game ends after a deal in which a team reaches {game_at} points, or falls to {lose_at}.
    - if max_deals is not none: It also ends after {max_deals} deals.
  payoff: The team with the higher score wins.

rulings:
  bidding: Each player bids once, and partners may not bid more than 13 between them.
  blind_nil:
    if blind_nil: Only one player of a team that is 100 behind may bid a blind nil, before the cards are dealt.
  until: If the scores are level when the game would end, there is another deal.

examples:
  Partners cannot bid more than thirteen:
    moves: bid 9, bid 0, not bid 5, bid 4, bid 13
    to act: [0]
  Spades cannot be led until one has been played:
    hands: [Ah As, 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs 2c 3c, 2h, 3h]
    moves: bid 3, bid 3, bid 3, bid 3, not play As, play Ah, play 2s, play 2h, play 3h, play Qs
    to act: [2]
  A nil scores by itself, and overtricks are bags:
    options: {max_deals: 1}
    hands: &suits
      - 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As
      - 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad
      - 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac
      - 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah
    moves:
      - bid 10, bid 1, bid 0, bid 2
      - &tricks >-
        play 2s, play 2d, play 2c, play 2h, play 3s, play 3d, play 3c, play 3h, play 4s, play 4d, play 4c, play 4h,
        play 5s, play 5d, play 5c, play 5h, play 6s, play 6d, play 6c, play 6h, play 7s, play 7d, play 7c, play 7h,
        play 8s, play 8d, play 8c, play 8h, play 9s, play 9d, play 9c, play 9h, play Ts, play Td, play Tc, play Th,
        play Js, play Jd, play Jc, play Jh, play Qs, play Qd, play Qc, play Qh, play Ks, play Kd, play Kc, play Kh,
        play As, play Ad, play Ac, play Ah
    expect: [seat(0).score is 203, seat(0).bags is 3, seat(1).score is -30]
  The tricks of a failed nil are bags, and do not save the partner:
    options: {max_deals: 1}
    hands: *suits
    moves: ["bid 0, bid 0, bid 1, bid 0", *tricks]
    expect: [seat(0).score is -100 - 10 + 13 - 100, seat(0).bags is 3, seat(1).score is 200]
  Bags are carried from deal to deal, and the tenth costs 100:
    options: {max_deals: 3}
    deck:
      - &in_order >-
        2s 2d 2c 2h 3s 3d 3c 3h 4s 4d 4c 4h 5s 5d 5c 5h 6s 6d 6c 6h 7s 7d 7c 7h 8s 8d 8c 8h
        9s 9d 9c 9h Ts Td Tc Th Js Jd Jc Jh Qs Qd Qc Qh Ks Kd Kc Kh As Ad Ac Ah
      - *in_order
      - *in_order
    moves: [&bids "bid 6, bid 1, bid 1, bid 1", *tricks, *bids, *tricks, *bids, *tricks]
    expect: [seat(0).score is 76 - 20 + 76 - 100, seat(0).bags is 2, seat(1).bags is 6]
  A team that is far behind may go blind, and exchanges two cards:
    options: {blind_nil: true}
    hands: *suits
    moves: ["bid 13, bid 1, bid 0, bid 1", *tricks, "1 go_blind, bid 4, bid 4, bid 4"]
    to act: [1]
    expect: [seat(1).bid is 0, seat(1).nil_stake is 200]
