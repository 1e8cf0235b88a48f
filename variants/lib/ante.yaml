name: Ante
summary: Everyone puts the same chips in the pot before the first deal of a game.

options:
  ante: {default: 1, from: 0}

stacks: {least: ante}

phases:
  ante:
    - if deal_number is 1:
        - collect ante from each player
