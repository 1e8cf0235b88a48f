extends: parents/draw.yaml
options: {may_hit: no}
examples:
  The table may switch it on:
    options: {may_hit: yes}
    moves: hit
    expect: count(dealer.hand) is 2
