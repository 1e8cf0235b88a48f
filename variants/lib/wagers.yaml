name: Wagers
summary: Each player names a stake between the table's limits. The chips change hands when the wager is settled.

options:
  min_wager: {default: 1, from: 1, to: max_wager}
  max_wager: {default: 10, from: 1}

stacks: {least: min_wager}

each deal:
  player.stake: 0

display: {stake: public}

procedures:
  place_wager:
    - ask player:
        wager amount from min_wager to min(max_wager, stack):
          - set stake to amount
