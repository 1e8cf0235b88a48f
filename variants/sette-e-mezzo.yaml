name: Sette e Mezzo
summary: Draw towards seven and a half with 40 cards against the banker. Make it in two cards and the bank is yours.
notes: The jack, queen and king stand for the fante, cavallo and re of an Italian deck, and diamonds for coins.
family: counting
players: 2-8
use: [banker]

options:
  royal_pays: {default: 2, from: 1}
  wild_matta: true

deck: {ranks: A 2 3 4 5 6 7 J Q K}

values:
  points: {A: 1, J Q K: 0.5, others: number}
  wild_points: {Kd: 0.5 or 1 or 2 or 3 or 4 or 5 or 6 or 7, A: 1, J Q K: 0.5, others: number}

define:
  target: 7.5
  score:
    if wild_matta and total(hand, points) <= target: max(totals(hand, wild_points) where number <= target)
    else: total(hand, points)
  royal: count(hand) is 2 and score is target
  special: royal
  odds: (royal_pays if royal else 1)
  heirs: seated where player is not dealer and royal and not dealer.royal

procedures:
  draw_card:
    - deal 1 to player face up

phases:
  deal:
    - deal 1 to each player
  punting:
    - for each player in punters:
        - do punt
  banking:
    - do face_banker

next dealer: first(heirs otherwise seated where player is dealer otherwise seated)

strategies:
  sensible:
    - wager max_wager if score >= 7
    - wager min_wager
    - hit if score <= 4
    - stand

wording:
  score:
    - Your cards count their sum.
    - if wild_matta: The matta, the king of diamonds, counts a half or any whole number to 7, as suits you best.
  odds: A win pays even money, and a win with a royal {royal_pays} to 1.
  next dealer: >-
    The first player from the banker's left who made a royal takes the bank, unless the banker made one too; otherwise
    the banker keeps it.
  beats_banker: >-
    The dealer is the banker. You beat a banker who is over 7½ or has less than you. A royal, which is 7½ in two
    cards, beats any other 7½.

rulings:
  deal: You wager after seeing your first card, which stays face down. The cards that you draw come face up.
  royal: A royal beats any other seven and a half. A banker's royal collects only the plain stakes.
  heirs: >-
    The banker keeps the bank until someone beats them with a royal; of several, the first from the banker's left
    takes it.

examples:
  Pictures count a half, and the banker wins a tie:
    options: {deals: 1}
    deck: 5s 6d Js Qs
    moves: wager 3, hit, hit, stand, stand
    payoffs: [-3, 3]
  Over seven and a half loses at once:
    options: {deals: 1}
    deck: 5s 6d 3s
    moves: wager 3, hit
    payoffs: [-3, 3]
  The matta counts whatever is best:
    deck: 3s 6d Kd
    moves: wager 3, hit
    expect: [seat(0).score is 7]
  Without the matta the king of diamonds is a half:
    options: {wild_matta: false}
    deck: 3s 6d Kd
    moves: wager 3, hit
    expect: [seat(0).score is 3.5]
  A royal beats a longer seven and a half, pays double and takes the bank:
    deck: 7s 4d Js 3d Qd
    moves: wager 3, hit, hit, hit
    expect: [seat(0).net is 6, dealer is seat(0)]
  Otherwise the banker keeps the bank:
    deck: 7s 6d
    moves: wager 3, stand, stand
    expect: [seat(0).net is 3, deal_number is 2, dealer is seat(1)]
