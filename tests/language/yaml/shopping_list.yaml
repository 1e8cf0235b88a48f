milk: 2  # error[not-rules]
eggs: 12
