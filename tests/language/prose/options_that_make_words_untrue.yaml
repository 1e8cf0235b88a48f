players: 2
options:
  mixing: true
  size: 3
  toll: 2
  last: {default: none, from: 1}
  style: {default: plain, one of: [plain, fancy]}
define:
  fancy_deal: style is fancy
procedures:
  mix:
    - if mixing: [shuffle deck]
phases:
  mixing_up: [do mix]
  dealing: [deal size to each player]
  paying:
    - if toll > 0: [pay toll from dealer to bank]
  showing:
    - if fancy_deal: [show dealer.hand]
until: deal_number is last or deal_number is 3
wording:
  mixing_up: Mix the cards well.  # warning[untrue] "mixing"
  dealing: Everyone gets three cards.  # warning[untrue] "{size}"
  paying: The dealer pays the toll.  # warning[untrue] "toll"
  until: Play {last} deals.  # warning[untrue] "last"
rulings:
  showing: The dealer's cards lie open.  # warning[untrue] "style"
  mixing: The dealer mixes.  # warning[untrue] "mixing"
