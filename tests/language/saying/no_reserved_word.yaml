players: 1
each deal: {say: 1, openly: 2}
define: {because: say + openly}
phases:
  play:
    - deal 3 to each player
    - add because to say
    - say "#1: {say}, {{braces}} [and all]"
    - ask dealer:
        say 2 because from hand: [move because to deck because "{count(because)}: enough, for now"]
payoff: say + count(hand)
examples:
  the words are names too:
    deck: 2s 3s 4s
    moves: [say 2s 3s]
    payoffs: [5]
