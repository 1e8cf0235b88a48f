players: 33  # error[players]
phases: {play: [shuffle deck]}
