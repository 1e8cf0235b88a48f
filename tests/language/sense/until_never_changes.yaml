players: 2
each game: {player.score: 0}
until: any(player.score > 10 for player in seated)  # error[no-end]
phases:
  play: [shuffle deck]
