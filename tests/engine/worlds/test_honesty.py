"""A sample is a whole game that the seat cannot tell from the real one, and it comes from the view alone."""

from contextlib import suppress

import pytest
from bots.tables import answer, cards, position, worlds, written
from own_files import any_rules, game_named, positions

from cardnight.interpreter import RulesError, load
from cardnight.interpreter.engine.model.rng import Recorded
from cardnight.interpreter.engine.worlds import sampler


def all_of(state):
    return [state.view(seat) for seat in range(state.players)], state.core.z, state.core.v, state.core.shuffler


def played_over(sample):
    state = sample.game.start_with(Recorded(sample.orders()), sample.core.start)
    for seat, form, value, _ in sample.played():
        state.play(seat, sample.core.code.notation.move(form, value))
    return state


def tried(game, every, most):
    """How many samples were drawn, how many of them were exact, and how many of those differed from the real game."""
    drawn = exact = unlike = 0
    for state in positions(game, 1, most):
        if state.over or state.core.decisions % every != every // 2:
            continue
        seat = state.core.decisions // every % state.players
        sample, drawn = state.sample(seat, 1), drawn + 1
        assert all_of(played_over(sample))[:3] == all_of(sample)[:3], "It is no game by these rules."
        if sample.exact:
            assert sample.view(seat) == state.view(seat)
            assert all_of(sample.sample(seat, 2)) == all_of(state.sample(seat, 2)), "A hidden card came through."
            exact, unlike = exact + 1, unlike + (sample.core.z != state.core.z)
    return drawn, exact, unlike


@any_rules("boo-ray", "cheat", generated=0)
def test_samples_are_honest(name):
    drawn, exact, unlike = tried(game_named(name), 3, 10)
    assert drawn == exact == unlike


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 300), marks=pytest.mark.exhaustive)], ids=len)
def test_samples_are_honest_in_generated_rules(seeds):
    counts = []
    for seed in seeds:
        with suppress(RulesError):
            counts.append(tried(game_named(seed), 3, 9))
    drawn, exact, unlike = map(sum, zip(*counts, strict=True))
    assert exact >= 0.97 * drawn
    assert unlike > exact / 4


def test_the_house_has_no_natural_once_it_has_looked():
    state = position(load("blackjack", {"decks": 1}), 1, "9c 7d Ks 5h", ["wager 2"])
    assert cards(state.core, "house") == ["Ks"]
    holes = {cards(world, "hole")[0][0] for world in worlds(state, 0, 40)}
    assert "A" not in holes
    assert len(holes) > 9


def test_who_lacked_a_rank_still_lacks_it():
    state = position(load("go-fish"), 2, "Ks 2h 3s 3h 4s 4h 5s 5h 6s 6h 7s 7h 8s 8h 9d", ["ask seat1 K"])
    held = {face[0] for world in worlds(state, 0, 25) for face in cards(world, "hand", 1)}
    assert held == set("23456789TJQA")


TOLD = """
    players: 2
    each deal: {told: none}
    display: {told: public}
    values: {pips: {A: 1, J Q K: 10, others: number}}
    phases:
      play:
        - deal 2 to each player
        - %s
        - ask each player: [wait, pass]
    payoff: count(hand)
"""


@pytest.mark.parametrize(
    ("step", "fits"),
    [
        ("set told to top(dealer.hand).suit", lambda held: held[1][1] == "h"),
        ("set told to total(dealer.hand, pips)", lambda held: sorted(face[0] for face in held) == ["2", "A"]),
        (
            "repeat total(dealer.hand, pips) times: [deal 1 to seat(0)]",
            lambda held: {held[0][0], held[1][0]} == {*"2A"},
        ),
    ],
)
def test_what_was_told_or_followed_from_hidden_cards_holds(tmp_path, step, fits):
    state = position(written(tmp_path, TOLD % step), 2, "Kc As Kd 2h")
    hands = {tuple(cards(world, "hand", 1)) for world in worlds(state, 0, 12)}
    assert len(hands) > 4
    assert all(map(fits, hands))


def test_where_no_world_is_found_it_says_so_and_gives_nothing_away(tmp_path, monkeypatch):
    monkeypatch.setattr(sampler.Worlds, "_mended", lambda *_: False)
    game = written(tmp_path, TOLD % "set told to total(dealer.hand, pips)")
    one, other = (position(game, 2, deck).sample(0, 1) for deck in ("Kc As Kd 2h", "Kc 2d Kd Ac"))
    assert not one.exact
    assert all_of(one) == all_of(other)
    assert sorted(card for zone in one.core.z for card in zone) == list(range(52))


def test_a_bot_cannot_tell_a_colour_that_steered_the_rules(tmp_path):
    game = written(
        tmp_path,
        """
        players: 2
        each deal: {red: false, score: 0}
        phases:
          play:
            - deal 1 to each player
            - repeat 1 times:
                - if top(dealer.hand).suit in (hearts, diamonds):
                    - set red to true
                    - stop repeating
            - ask seat(0):
                believe: [set score to (1 if red else -1)]
                doubt: [set score to (-1 if red else 1)]
        payoff: score
        """,
    )
    red, black = (
        [answer("search:2", position(game, 2, deck), seed) for seed in range(6)] for deck in ("2s 3h", "2s 3c")
    )
    assert red == black
    assert len(set(red)) == 2
