name: Last Call
summary: Shed cards that beat the pile, or draw. Once someone calls time, the best poker hand wins, with twos wild.
players: 3
zones:
  pile: public
each deal:
  caller: none
define:
  higher: hand where pile is empty or (card.rank > top(pile).rank and card.rank < 9)
phases:
  deal:
    - deal 6 to each player
  play:
    - repeat 9 times:
        - for each player:
            - if player is caller:
                - stop repeating
            - ask player:
                shed 1 to 4 cards of one rank from higher:
                  - move cards to pile
                draw:
                  - deal 1 to player
                call_time if caller is none:
                  - set caller to player
win:
  highest: poker(hand, hand where card.rank is 2)
