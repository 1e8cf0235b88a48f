name: Strict tricks
summary: Tricks in which you must follow suit, or else trump, and must beat the best card so far if you can.
use: [tricks]

define:
  suitable: following otherwise hand where card.suit is trump otherwise hand
  may_follow: suitable where strength(card) > strength(winning) otherwise suitable

wording:
  may_follow: You must follow suit, or trump if you cannot, and in doing so must beat the best card so far if you can.
