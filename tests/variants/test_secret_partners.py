"""A partner whom a card decides stays secret until that card is played."""

import random
from functools import cache

import pytest

from cardnight.interpreter import load

# The players, the card that makes a partner, and the moves up to the first lead. Seat 0 is on the declaring side.
GAMES = {
    "schafkopf": (4, "Aa", ["bid partnership", "pass", "pass", "pass", "call Aa"]),
    "doppelkopf": (4, "Qc", ["pass"] * 4),
    "french-tarot": (5, "Kh", ["bid garde_sans", *["pass"] * 4, "call Kh", "pass"]),
}
# The top of the deck, by seat. Seat 0 leads its first card, and the others follow with theirs. Seat 1 has the
# partner's card, where seat 2 has one that could as well be there.
HANDS = {
    "schafkopf": ["Oa 7a", "Ol Aa", "Oh Ka", "Ob 8a"],
    "doppelkopf": ["Th Qc", "Jc Qc", "Js Qs", "Jh Qh"],
    "french-tarot": ["21t 2h", "2t Kh", "3t Qh", "4t 3h", "5t 4h"],
}
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def one_deal(name):
    return load(name, {"max_deals": 1})


def opened(name, holder=1):
    players, _, moves = GAMES[name]
    hands = [hand.split() for hand in HANDS[name]]
    hands[1][1], hands[holder][1] = hands[holder][1], hands[1][1]
    deck = ["1c", "2c", "3c"] * (name == "french-tarot") + [card for turn in zip(*hands, strict=True) for card in turn]
    game = one_deal(name)
    pack = game.lowered.code.pack
    rest = list(pack.faces[: pack.size])
    for card in deck:
        rest.remove(card)
    state = game.start(players, 0, decks=[deck + random.Random(0).sample(rest, len(rest))])
    for move in moves:
        state.play(state.to_act[0], move)
    return state


def first_trick(name, state):
    """Yields before each move of it, doubles passed up included, and once after it."""
    for seat, hand in enumerate(HANDS[name]):
        while "pass" in state.moves(state.to_act[0]):
            yield
            state.play(state.to_act[0], "pass")
        yield
        state.play(seat, f"play {hand.split()[0]}")
    yield


@every_game
def test_the_others_see_the_same_whoever_is_the_partner(name):
    one, other = opened(name), opened(name, holder=2)
    for _ in zip(first_trick(name, one), first_trick(name, other), strict=True):
        for seat in (None, 0, *range(3, one.players)):
            assert one.view(seat) == other.view(seat)
    assert one.view(0)["seats"][0]["values"]["tricks"] == "1"


@every_game
def test_you_are_told_your_own_side_and_no_other(name):
    state = opened(name)
    key, sides = ("side", ("kontra", "re")) if name == "doppelkopf" else ("declaring", ("no", "yes"))
    for seat in range(state.players):
        seats = state.view(seat)["seats"]
        assert {at: each["values"][key] for at, each in enumerate(seats) if key in each["values"]} == {
            seat: sides[seat < 2]
        }
        assert all(each["team"] is None for each in seats)


def holders_in_samples(name, state):
    worlds = (state.sample(0, seed) for seed in range(25))
    return {seat for world in worlds for seat in range(1, state.players) if GAMES[name][1] in hand_of(world, seat)}


def hand_of(state, seat):
    zones = [(zone["name"], zone["owner"]) for zone in state.view(None)["zones"]]
    return [state.core.code.pack.faces[card] for card in state.core.z[zones.index(("hand", seat))]]


@pytest.mark.exhaustive
@every_game
def test_a_bot_imagines_any_partner(name):
    state = opened(name)
    assert holders_in_samples(name, state) == set(range(1, state.players))


@pytest.mark.parametrize(
    ("name", "moves", "holders"),
    [
        pytest.param("doppelkopf", ["play Th", "announce re"], {1}, marks=pytest.mark.exhaustive),
        pytest.param("doppelkopf", ["play Th", "play Jc", "announce kontra"], {1, 3}, marks=pytest.mark.exhaustive),
        ("schafkopf", ["play Oa", "pass", "double"], {1, 3}),
        pytest.param("schafkopf", ["play Oa", "pass", "double", "pass", "redouble"], {1}, marks=pytest.mark.exhaustive),
    ],
)
def test_a_bot_believes_what_is_announced(name, moves, holders):
    state = opened(name)
    for move in moves:
        state.play(state.to_act[0], move)
    assert holders_in_samples(name, state) == holders
