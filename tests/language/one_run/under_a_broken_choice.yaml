players: 2
phases:
  play:
    - ask dealer:
        play card form hand:  # error[syntax]
          - move card to dekc  # error[unknown-name]
    - if dealer chose play: [shuffle deck]
strategies:
  eager: [play]
