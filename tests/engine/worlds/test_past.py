import pytest

from cardnight.interpreter import load
from cardnight.interpreter.bots.base import Reflex, play_bot
from cardnight.interpreter.engine.model.rng import Dice
from cardnight.interpreter.engine.worlds import past
from cardnight.interpreter.engine.worlds.sampler import Worlds


def guess(state, memory):
    found = Worlds(state.game.lowered, state.core, state.witness(0)).guess(Dice(1), past=memory)
    assert found.is_exact
    return found.flow.faces, found.flow.luck


@pytest.mark.parametrize(
    "name", ["screw-your-neighbor", *(pytest.param(name, marks=pytest.mark.exhaustive) for name in ("hearts", "rummy"))]
)
def test_a_deal_that_is_over_is_worked_out_once_and_remembering_changes_nothing(name, monkeypatch):
    solved, solve = [], past._solve
    monkeypatch.setattr(past, "_solve", lambda *given: solved.append(given[2]) or solve(*given))
    game, memory = load(name), past.Past()
    for seed in (1, 2):
        state, remembered = game.start(4, seed), {}
        while state.core.deal < 4 and not state.over:
            if state.core.deal not in remembered:
                remembered[state.core.deal] = state.copy(), guess(state, memory)
            play_bot([Reflex()] * 4, state, seed)
        assert solved == [0, 1]
        assert all(guess(then, past.Past()) == found for then, found in remembered.values())
        solved.clear()
