name: Banker
summary: The dealer is the banker. The others wager and draw towards a target in turn, and the banker draws last.
use: [wagers]

options:
  deals: {default: 6, from: 1, to: 500}
  banker_wins_ties: true

values:
  points: {A: 1, J Q K: 10, others: number}

define:
  target: 21
  score: total(hand, points)
  special: false
  odds: 1
  bust: score > target
  punters: players where player is not dealer
  beats_banker: dealer.bust or (score, special) > (dealer.score, dealer.special)
  level: score is dealer.score and special is dealer.special
  losers: punters where not beats_banker and (banker_wins_ties or not level)

worth: score

procedures:
  draw_card:
    - deal 1 to player
  show_cards:
    - show hand
    - announce score
  draw_cards:
    - repeat while score < target:
        - ask player:
            hit:
              - do draw_card
            stand:
              - stop repeating
    - if score >= target:
        - do show_cards
  punt:
    - do place_wager
    - do draw_cards
    - if bust:
        - pay stake from player to dealer because "went over {target}"
        - fold player
  face_banker:
    - if punters is not empty:
        - show dealer.hand
        - do draw_cards for dealer
        - if dealer.bust:
            - say "{dealer} goes over {target}" openly
        - for each player where score < target:
            - do show_cards
        - pay stake from each player in losers to dealer because "did not beat the banker"
        - pay odds * stake from dealer to each player in punters where beats_banker
    - eliminate seated where stack < min_wager

until: deal_number is deals or count(seated) is 1

rulings:
  draw_cards: If you reach or pass the target you must show your cards at once.
  punt: If you go bust you pay at once, whatever the banker draws later.
  face_banker:
    always: >-
      The banker draws as they please, collects from the losers, and then pays the winners in turn as far as their chips
      go. Anyone left without the least wager is dealt in no more.
