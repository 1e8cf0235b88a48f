players: 2
phases:
  play:
    - move dekc to daeler  # error[unknown-name] `dekc` # error[unknown-name] `daeler`
