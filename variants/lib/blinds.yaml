name: Blinds
summary: The two players on the dealer's left bet before the deal, and the second may also ante for the table.

options:
  small_blind: {default: 1, from: 0, to: big_blind}
  big_blind: {default: 2, from: 1}
  big_blind_ante: {default: 0, from: 0}

stacks: 100 * big_blind

define:
  small:
    if count(players) is 2: dealer
    else: left_of(dealer)
  big: left_of(small)

phases:
  blinds:
    - post small_blind from small
    - post big_blind from big
  dead_ante:
    - collect big_blind_ante from big into the main pot

wording:
  blinds: >-
    The player on the dealer's left posts the small blind of {small_blind} chips, and the next player the big blind of
    {big_blind} chips.
  big: the big blind

rulings:
  small: With two players the dealer posts the small blind, and so acts first in the first round and last after it.
  dead_ante:
    if big_blind_ante > 0: A short stack posts the blind first, and antes what is left.
