name: Heavy
summary: To toil takes most of the work that the engine allows for one move.
players: 2-6
options: {rounds: 18000}
each deal: {best: poker(deck)}
phases:
  play:
    - deal 5 to each player
    - repeat 10 times:
        - ask dealer:
            toil:
              - repeat rounds times:
                  - set best to poker(deck, dealer.hand)
            rest:
win: {highest: poker(hand)}
