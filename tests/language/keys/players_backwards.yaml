players: 8-3  # error[players]
phases: {play: [shuffle deck]}
