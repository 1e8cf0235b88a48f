extends: parents/settings.yaml  # note[not-rules]
