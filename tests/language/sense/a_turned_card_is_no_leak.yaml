players: 2
zones: {table: public, stock: hidden}
each deal: {led: none, trump: none, flipped: none, buried: none, player.reds: 0, player.blacks: 0}
procedures:
  lay(laid):
    - move laid to table
    - set led to laid
  reveal:
    - show hand
  steal(thief):
    - ask thief:
        take card from left_of(player).hand:
          - move card to hand
        pass:
  steal_again(thief):
    - ask thief:
        take card from left_of(player).hand:  # warning[leak]
        pass:
phases:
  named:
    - deal 4 to each player
    - deal 6 to stock
    - set trump to top(deck)
    - show trump
    - let turned be top(stock)
    - move turned to table
    - set buried to top(stock)
    - ask dealer:
        play card from hand:
          - pay 1 from player to left_of(player)
          - do lay(card)
        flip card from stock by place:
          - show card
          - set flipped to card
    - ask each player:
        follow card from hand where card.suit in (led.suit, trump.suit, turned.suit, flipped.suit):
        dig card from hand where card.suit is buried.suit:  # warning[leak]
        king if top(stock).shown and top(stock).rank is K:
        queen if top(stock).shown or top(stock).rank is Q:  # warning[leak]
        pass:
  on_top:
    - show top(stock)
    - ask each player:
        match card from hand where card.suit is top(stock).suit:
          - move card to table
        peek if first(stock).rank is A:  # warning[leak]
        pass:
    - deal 1 from stock to table
    - ask dealer:
        match card from hand where card.suit is top(stock).suit:  # warning[leak]
        pass:
  to_one:
    - show dealer.hand to left_of(dealer)
    - ask each player:
        claim if any(card.rank is A for card in dealer.hand):  # warning[leak]
        pass:
    - ask left_of(dealer):
        claim if any(card.rank is A for card in dealer.hand):
        pass:
  to_all:
    - for each player:
        - set blacks to count(hand where card.suit is spades)
        - do reveal
        - set reds to count(hand where card.suit is hearts)
    - shuffle deck
    - ask each player:
        claim if left_of(player).reds > 1:
        knock if left_of(player).blacks > 1:  # warning[leak]
        pass:
    - do steal_again(dealer)
    - do steal(dealer)
    - do steal_again(dealer)
payoff: count(hand)
