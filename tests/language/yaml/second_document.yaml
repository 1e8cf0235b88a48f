players: 2
phases: {play: [shuffle deck]}
---  # error[second-document]
players: 3
