name: Tight
players:2  # error[missing-space] `:`
phases: {play: [shuffle deck]}
