summary: Get three cards, exchange one if you like, and bet. The highest total takes the pot.
players: 2-8
use: [ante, limit-betting]

## What a table may choose. Try `--set cards=4`.
options:
  cards: {default: 3, from: 1, to: 5}

## What each card counts.
values:
  points: {A: 11, J Q K: 10, others: number}

## Places for cards, besides the deck and each player's hand.
zones:
  discards: hidden

## Your own words, for use anywhere below.
define:
  score: total(hand, points)

worth: score

## A deal runs these from top to bottom. Then the win rule decides.
phases:
  deal:
    - deal cards to each player
  exchange:
    - ask each player:
        keep:
        exchange card from hand:
          - move card to discards
          - deal 1 to player
  betting:
    - bet from left_of(dealer)

win:
  highest: score

## `cardnight test` plays these, and says if a result differs.
examples:
  The highest total wins, and equal totals share:
    hands: [As Kd 9c, Qh Jh Ts, 2c 3c 4c]
    pot: 10
    awards: [5, 5, 0]
  An exchange can turn the game:
    hands: [Ks 9d 2c Ah, Qh 8h 7s]
    moves: exchange 2c, keep, bet 2, call
    payoffs: [3, -3]
