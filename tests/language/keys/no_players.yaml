name: Nobody  # error[missing-key] "how many can play"
phases: {play: [shuffle deck]}
