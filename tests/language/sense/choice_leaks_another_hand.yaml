players: 2
phases:
  play:
    - ask each player:
        steal if As in left_of(player).hand:  # warning[leak]
        pass:
