"""Kuhn, Leduc and Hearts, played in lockstep with OpenSpiel, have the same legal moves and results."""

import json
import random
from itertools import combinations, permutations

import pyspiel
import pytest

from cardnight.interpreter import load

# By OpenSpiel's number for each card.
KUHN = ["Js", "Qs", "Ks"]
LEDUC = ["Js", "Jh", "Qs", "Qh", "Ks", "Kh"]
HEARTS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
NO_PASS, PASS_LEFT = 0, 1


def kuhn_action(word):
    return int(word in ("bet", "call"))


def leduc_action(word):
    return {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}[word]


def after(state, move):
    child = state.copy()
    child.play(state.to_act[0], move)
    return child


def compare_every_line(ours, theirs, cards, action):
    """Gives the number of endings compared. `cards` are OpenSpiel's for the chance events still to come."""
    while theirs.is_chance_node():
        theirs, cards = theirs.child(cards[0]), cards[1:]
    assert ours.over == theirs.is_terminal()
    if ours.over:
        assert list(ours.payoffs) == theirs.returns()
        return 1
    assert list(ours.to_act) == [theirs.current_player()]
    moves = [(action(str(move).split()[0]), move) for move in ours.moves(ours.to_act[0])]
    assert sorted(number for number, _ in moves) == theirs.legal_actions()
    return sum(compare_every_line(after(ours, move), theirs.child(number), cards, action) for number, move in moves)


@pytest.mark.parametrize(
    ("name", "faces", "dealt", "action", "endings"),
    [("kuhn-poker", KUHN, 2, kuhn_action, 6 * 5), ("leduc-poker", LEDUC, 3, leduc_action, 120 * (4 + 5 * 9))],
)
def test_every_deal_and_line_of_betting(name, faces, dealt, action, endings):
    game, peer = load(name), pyspiel.load_game(name.replace("-", "_"))
    compared = 0
    for cards in permutations(range(len(faces)), dealt):
        ours = game.start(players=2, seed=0, decks=[[faces[card] for card in cards]])
        compared += compare_every_line(ours, peer.new_initial_state(), cards, action)
    assert compared == endings


def views_at_decisions(state):
    if not state.over:
        seat = state.to_act[0]
        yield json.dumps(state.view(seat), sort_keys=True)
        for move in state.moves(seat):
            yield from views_at_decisions(after(state, move))


@pytest.mark.parametrize(("name", "faces", "count"), [("kuhn-poker", KUHN, 12), ("leduc-poker", LEDUC, 936)])
def test_views_are_the_information_sets(name, faces, count):
    """A view that leaked would make more of them, and one that forgot would make fewer."""
    game = load(name)
    starts = (game.start(players=2, seed=0, decks=[list(deck)]) for deck in permutations(faces, 3))
    assert len({view for start in starts for view in views_at_decisions(start)}) == count


def listed(state, seat):
    return sorted(sorted(str(move).split()) for move in state.moves(seat))


def pass_cards(ours, theirs, rng):
    """OpenSpiel takes a pass one card at a time."""
    for seat in range(4):
        hand = [HEARTS[card] for card in theirs.legal_actions()]
        assert listed(ours, seat) == sorted(sorted(["pass", *cards]) for cards in combinations(hand, 3))
        cards = rng.sample(hand, 3)
        ours.play(seat, " ".join(["pass", *cards]))
        for card in cards:
            assert theirs.current_player() == seat
            theirs.apply_action(HEARTS.index(card))


def play_hearts(game, peer, passing, deck, choose, rng):
    ours, theirs = game.start(players=4, seed=0, decks=[deck]), peer.new_initial_state()
    for action in (PASS_LEFT if passing else NO_PASS, *map(HEARTS.index, deck)):
        theirs.apply_action(action)
    if passing:
        pass_cards(ours, theirs, rng)
    while not theirs.is_terminal():
        seat, legal = theirs.current_player(), theirs.legal_actions()
        assert list(ours.to_act) == [seat]
        assert listed(ours, seat) == sorted(sorted(["play", HEARTS[card]]) for card in legal)
        card = choose(seat, legal)
        ours.play(seat, f"play {HEARTS[card]}")
        theirs.apply_action(card)
    assert ours.over
    # OpenSpiel's result is 26 less the points.
    assert [26 + payoff for payoff in ours.payoffs] == theirs.returns()
    return list(ours.payoffs)


def dealing(hand, rng):
    """A deck that gives seat 0 this hand."""
    rest = rng.sample([card for card in HEARTS if card not in hand], 39)
    return [card for turn in range(13) for card in (hand[turn], *rest[turn::13])]


def hearts_games(passing):
    options = {"passing": passing, "max_deals": 1}
    return load("hearts", options=options), pyspiel.load_game("hearts", {"pass_cards": passing})


@pytest.mark.parametrize("passing", [False, True])
@pytest.mark.parametrize("deals", [30, pytest.param(400, marks=pytest.mark.exhaustive)])
def test_random_deals_of_hearts(passing, deals):
    rng, games = random.Random(deals), hearts_games(passing)
    for _ in range(deals):
        play_hearts(*games, passing, rng.sample(HEARTS, 52), lambda _, legal: rng.choice(legal), rng)


def test_shooting_the_moon():
    """Random play seldom gets there, so seat 0 is dealt the highest cards and plays them from the top."""
    rng, games = random.Random(0), hearts_games(False)

    def choose(seat, legal):
        return max(legal) if seat == 0 else min(legal)

    assert play_hearts(*games, False, dealing(HEARTS[-13:], rng), choose, rng) == [0, -26, -26, -26]


def test_a_hand_of_nothing_but_points():
    """Its holder must play points to the first trick, which breaks hearts."""
    rng, games = random.Random(0), hearts_games(False)
    points = [card for card in HEARTS if card[1] == "h" or card == "Qs"]
    for _ in range(20):
        deck = dealing(rng.sample(points, 13), rng)
        play_hearts(*games, False, deck, lambda _, legal: rng.choice(legal), rng)
