extends: kuhn-poker
deck: remove
examples:
  Remove the deck:
    expect: count(pack) is 52
