"""With a stored bot, the search takes the others to play as that does."""

import pytest
from bots.tables import position

from cardnight.interpreter import learn, load
from cardnight.interpreter.bots.base import turn_of
from cardnight.interpreter.bots.search import Search
from cardnight.interpreter.engine.codegen.machine_code import SETTING


@pytest.fixture
def kuhn(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_CACHE", str(tmp_path))
    monkeypatch.setenv(SETTING, "python")
    return learn("kuhn-poker", seed=1, effort=0.01, workers=1).game


def worths(game, deck, moves, playouts):
    state = position(game, 2, deck, moves)
    return {str(move): worth for move, worth in Search(playouts).rate(turn_of(state, state.to_act[0], 1))}


def test_it_reads_a_bet_as_the_stored_bot_means_it(kuhn):
    """Good play bets a king three times as often as a jack, so a queen's call is worth -1, and 0 if bets meant nothing.

    The search allows for one whim in five moves, which puts that at about -0.75.
    """
    found = worths(kuhn, "Ks Qs", ["bet 1"], 1500)
    assert found["fold"] == -1
    assert -1.1 < found["call"] < -0.4
    assert found == worths(kuhn, "Js Qs", ["bet 1"], 1500)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["boo-ray", "texas-holdem", "hearts"])
def test_both_engines_find_the_same_worths(name, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_CACHE", str(tmp_path))
    learn(name, 4, seed=1, effort=0.02, workers=1)
    found = []
    for engine in ("python", "native"):
        monkeypatch.setenv(SETTING, engine)
        state, search = load(name).start(4, 1), Search(40)
        state.game.lowered.tools.clear()
        for _ in range(6):
            rated = search.rate(turn_of(state, state.to_act[0], 1))
            state.play(state.to_act[0], rated[0].move)
            found.append([(str(move), worth) for move, worth in rated])
        assert (Search, False) in state.game.lowered.tools
    assert found[:6] == found[6:]
