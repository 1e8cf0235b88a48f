name: Tricks
summary: Follow suit if you can. The highest trump wins, or else the highest card of the suit led.

zones:
  trick: public
  player.taken: hidden

each deal:
  leader: dealer
  player.tricks: 0

display: {tricks: public}

define:
  trump: none
  led: first(trick).suit
  strength(card): (card.suit is trump, card.suit is led, card.rank)
  winning: first(trick with highest strength(card))
  following: hand where card.suit is led
  may_lead: hand
  may_follow: following otherwise hand

procedures:
  play_tricks(opener):
    - set leader to opener
    - repeat while leader.hand is not empty:
        - do play_trick
  play_trick:
    - ask leader:
        play card from may_lead:
          - move card to trick
    - ask each player from leader where player is not leader:
        play card from may_follow:
          - move card to trick
    - set leader to winning.played_by
    - do take_trick
  take_trick:
    - move trick to leader.taken
    - add 1 to leader.tricks

wording:
  may_follow: You must follow suit if you can; otherwise you may play any card.
  take_trick: the leader takes the trick
