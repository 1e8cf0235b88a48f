players: 2  # error[missing-key] "no phases"
