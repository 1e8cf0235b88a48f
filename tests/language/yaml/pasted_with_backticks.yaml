```yaml  # error[bad-yaml] "backticks"
players: 2
phases: {play: [shuffle deck]}
```
