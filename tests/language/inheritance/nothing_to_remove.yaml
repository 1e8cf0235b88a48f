extends: parents/draw.yaml
phases: {showdown: remove}  # error[override]
