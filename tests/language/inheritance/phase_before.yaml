extends: parents/draw.yaml
phases:
  burn before deal: [deal 1 to dealer]
examples:
  It takes the first card:
    deck: As 2d 3d
    expect: As in dealer.hand and 2d in seat(0).hand
