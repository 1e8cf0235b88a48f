"""In games small enough to go through every shuffle, worlds come as often as the shuffles that lead to them."""

from collections import Counter
from itertools import permutations

import pytest
from bots.tables import position, written

SMALL = """
    players: 2
    deck: {ranks: J Q K, suits: spades hearts}
    zones: {heap: hidden, table: public}
    each deal: {told: 0}
    display: {told: public}
    phases:
      play:
        - deal 2 to each player
        - %s
        - ask each player: [wait, pass]
    payoff: count(hand)
"""
FOLLOWING = """ask dealer:
            play card from hand if card.suit is spades or count(hand where card.suit is spades) is 0:
              - move card to table
              - deal 1 to dealer"""
BURYING = """ask dealer:
            bury card from hand:
              - move card to heap
              - deal 1 to dealer
              - set told to count(dealer.hand where card.suit is hearts)"""
STEPS = {
    "nothing known": ("deal 1 to heap", []),
    "a fact about two lots": ("set told to count((dealer.hand + top(deck)) where card.suit is hearts)", []),
    "a void": (FOLLOWING, ["play Kh"]),
    "a hidden move": (BURYING, ["bury Kh"]),
}


def hidden(state):
    return tuple(frozenset(zone) for zone in state.core.z)


def outcomes(game, real, moves):
    """Each shuffle, with each hidden move, that looks the same to the first seat."""
    for order in permutations(["Qs", "Ks", "Qh", "Kh"]):
        start = position(game, 2, " ".join(["Js", order[0], "Jh", *order[1:]]))
        for move in start.moves(1) if moves else [None]:
            state = start.copy()
            if move:
                state.play(1, move)
            if state.view(0) == real.view(0):
                yield hidden(state)


@pytest.mark.parametrize("count", [150, pytest.param(4000, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("case", STEPS)
def test_worlds_come_with_the_right_frequencies(tmp_path, case, count):
    step, moves = STEPS[case]
    game = written(tmp_path, SMALL % step)
    deck = "Js Kh Jh Qh Qs Ks" if case == "a void" else "Js Kh Jh Qs Ks Qh"
    real = position(game, 2, deck, moves)
    truth = Counter(outcomes(game, real, moves))
    drawn = Counter(hidden(real.sample(0, seed)) for seed in range(count))
    assert drawn.keys() == truth.keys()
    for world, ways in truth.items():
        chance = ways / truth.total()
        assert abs(drawn[world] - count * chance) <= 3.5 * (count * chance * (1 - chance)) ** 0.5
