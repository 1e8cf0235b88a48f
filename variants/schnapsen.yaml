name: Schnapsen
summary: Be first to 66 with tricks and marriages. Play freely while the stock lasts, and strictly once it is closed or gone.
family: tricks
players: 2
use: [german-pack, strict-tricks]

options:
  game_at: {default: 7, from: 1, to: 25}
  claims: false
  max_deals: {default: none, from: 1}

deck: {ranks: unter ober K T A}

values:
  pips: {A: 11, T: 10, K: 4, ober: 3, unter: 2}

zones: {upcard: public}

each game:
  player.score: 0
each deal:
  trump: none
  closer: none
  wedding: none
  player.tally: 0
  closing_prize: 0
  closing_penalty: 0

display: {trump: public, closer: public, score: public}
worth: points

define:
  rival: left_of(player)
  points: (tally if tricks > 0 else 0)
  stock_open: upcard is not empty
  trump_unter: hand where card.suit is trump and card.rank is unter
  couple(suit): hand where card.suit is suit and card.rank in (ober, K)
  may_lead: (hand if wedding is none else couple(wedding))
  may_follow: (hand if stock_open else inherited)
  penalty: (3 if rival.tricks is 0 else 2)
  prize: (penalty if rival.points < 33 else 1)

procedures:
  go_out:
    - if points < 66:
        - add (closing_penalty if player is closer else penalty) to rival.score because "{player} claimed with less than 66"
    - else if closer is none:
        - add prize to score because "reached 66"
    - else:
        - add (closing_prize if player is closer else closing_penalty) to score because "reached 66"
    - end deal
  count_up:
    - if claims:
        - ask player:
            claim:
              - do go_out
            continue:
    - else if points >= 66:
        - do go_out
  lead:
    - repeat until trick is not empty:
        - ask player:
            play card from may_lead:
              - move card to trick
              - set wedding to none
            marry suit from suits where count(couple(suit)) is 2 if wedding is none:
              - show couple(suit)
              - set wedding to suit
              - add (40 if suit is trump else 20) to tally
              - if tricks > 0:
                  - do count_up
            exchange if stock_open and trump_unter is not empty and wedding is none:
              - swap trump_unter for upcard
            close if stock_open and wedding is none:
              - move upcard to deck
              - set closer to player
              - set closing_prize to prize
              - set closing_penalty to penalty
  play_trick:
    - do lead for leader
    - ask left_of(leader):
        play card from may_follow:
          - move card to trick
    - set leader to winning.played_by
    - add total(trick, pips) to leader.tally
    - do take_trick
    - do count_up for leader
    - if stock_open:
        - deal 1 to leader
        - if deck is empty:
            - move upcard to left_of(leader).hand
        - else:
            - deal 1 to left_of(leader)

phases:
  deal:
    - deal 5 to each player
    - deal 1 to upcard
    - set trump to top(upcard).suit
  play:
    - do play_tricks(left_of(dealer))
    - if closer is none:
        - add 1 to leader.score because "took the last trick"
    - else:
        - add closing_penalty to left_of(closer).score because "{closer} closed and did not reach 66"

until: deal_number is max_deals or any(score >= game_at for player in players)
payoff: score - rival.score

wording:
  rival: your opponent
  stock_open: the stock is open
  points: Your points are those of your tricks and marriages, but marriages count only once you have won a trick.
  may_lead: After a marriage you must lead its king or its ober.
  may_follow: >-
    While the stock is open you may play any card. After that you must follow suit and win the trick if you can; with
    none of the suit, you must trump if you can.
  prize: Your prize is 3 if your opponent has no trick, 2 if they have under 33 points, and otherwise 1.
  penalty: Your penalty is 3 if your opponent has no trick, and otherwise 2.
  marry:
    - Show the king and ober of one suit, for 40 points in trumps and otherwise 20.
    - if claims: If you have won a trick, you may then claim 66 at once.
      else: If that makes 66 and you have won a trick, you go out at once.
  exchange: While the stock is open, you may give the unter of trumps for the upcard.
  close: Turn the upcard down on the stock, so that nobody draws again. Your prize and your penalty are fixed as they stand now.
  go_out: >-
    With 66 points you score your prize; with fewer, your opponent scores your penalty. If you go out against the closer,
    you score their penalty. The deal is then over.
  payoff: You win or lose the difference between the two scores.

rulings:
  claims:
    if claims: You must claim 66 yourself, after a trick that you win or a marriage, and a false claim loses the deal.
    else: The table counts for you, and you go out as soon as you have 66.
  game_at: The score is counted up to {game_at} here; on paper it is usually counted down.
  lead: You may exchange, marry and close whenever you have the lead, before the first trick too, and marry after the stock is closed or gone.
  play: If nobody goes out and the stock was not closed, the last trick scores 1.

examples:
  While the stock is open you need not follow suit:
    hands: [Aa, Ta Ul]
    table: {upcard: Ab}
    moves: play Aa, play Ul
    expect: seat(0).points is 13
  Once it is closed you must follow and win if you can:
    hands: [Ka, Aa Ua Ub]
    table: {upcard: Ab}
    moves: close, play Ka, not play Ua, not play Ub, play Aa
    expect: [seat(1).points is 15, count(seat(1).hand) is 4]
  A marriage must be led, and counts only with a trick:
    hands: [Ka Oa Al, Aa]
    table: {upcard: Ab}
    moves: marry acorns, not play Al, play Oa, play Aa
    expect: [seat(0).tally is 20, seat(0).points is 0]
  The unter of trumps takes the upcard, which may make a marriage:
    hands: [Ub Ob]
    table: {upcard: Kb}
    moves: exchange, marry bells
    expect: [Ub in upcard, seat(0).tally is 40]
  Going out against no trick scores three:
    options: {max_deals: 1}
    hands: [Kb Ob Ab Tb Aa, Ta Tl Al Th Ah]
    table: {upcard: Ub}
    moves: marry bells, play Kb, play Ta, play Ab, play Tl
    payoffs: [3, -3]
  A closer who falls short loses three to an opponent who had no trick:
    options: {max_deals: 1}
    hands: [Ua Ul Uh Oa Kl, Ka Ol Oh Kh Ub]
    table: {upcard: Ab}
    moves: close, play Ua, play Ka, play Oh, play Uh, play Ol, play Kl, play Oa, play Ub, play Kh, play Ul
    payoffs: [-3, 3]
  The opponent's points count as they stood at the closing:
    options: {max_deals: 1}
    hands: [Kb Ob Ab Tb Ua, Aa Ta Tl Al Th]
    table: {upcard: Ub}
    moves: close, play Ua, play Aa, play Ta, play Tb, marry bells, play Kb, play Tl
    payoffs: [3, -3]
  A false claim loses the deal:
    options: {claims: true, max_deals: 1}
    hands: [Aa, Ua]
    table: {upcard: Ab}
    moves: play Aa, play Ua, claim
    payoffs: [-3, 3]
  If nobody goes out, the last trick scores one:
    options: {claims: true, max_deals: 1}
    deck: Aa Ua Ta Oa Ka Ul Al Ol Tl Uh Ub Kl Oh Ah Kh Th Ob Ab Kb Tb
    moves:
      - play Aa, play Ua, continue, play Ta, play Oa, continue, play Al, play Ul, continue, play Tl, play Ol, continue
      - play Ah, play Uh, continue, play Th, play Oh, continue, play Ab, play Ub, continue, play Tb, play Ob, continue
      - play Ka, play Kb, continue, play Kh, play Kl, continue
    payoffs: [-1, 1]
