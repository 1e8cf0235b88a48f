players: 2
options: {mixing: true}
phases:
  first: [shuffle deck]
  second: [shuffle deck]
  third: [shuffle deck]
  fourth: [shuffle deck]
  fifth: [shuffle deck]
  sixth: [shuffle deck]
wording:
  first:
    if mixng: Mix.  # error[unknown-name] "mixing"
  second:
    if not mixing and pot > 0: Mix.  # error[not-fixed]
  third:
    when mixing: Mix.  # error[stray-colon]
  fourth:
    if mixing: Mix.
    otherwise: Do not mix.  # error[cases]
  fifth:
    if mixing:  # error[cases]
rulings:
  sixth:
    - Mind this: nobody may cut.  # error[stray-colon]
