players: 2
options: {mixing: true, size: 3}
phases:
  mixing_up:
    - if mixing: [shuffle deck]
  dealing: [deal size to each player]
wording:
  mixing_up:
    if mixing: Mix the cards well.
    else: remove
  dealing:
    - Everyone gets {size} cards.
    - if size > 5 and mixing: That is a lot.
rulings:
  dealing: Deal them one by one.
  mixing_up:
    always: Nobody may cut.
examples:
  The words change nothing in the play:
    expect: [count(seat(0).hand) is 3]
