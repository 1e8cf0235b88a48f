import pickle
import subprocess
import sys
from copy import deepcopy

import numpy as np
import pytest
from own_files import any_rules, game_named
from pettingzoo import AECEnv
from pettingzoo.test import api_test, render_test, seed_test
from shipped import shipped

from cardnight.interpreter import GameFault, IllegalMove, SetupError, load
from cardnight.interpreter.adapters.pettingzoo import env

# Its tests expect these of every environment but its own: a plain array, and a name that is on their list.
pytestmark = pytest.mark.filterwarnings("ignore:(Observation|Action mask) (space|numpy array|is not)")


@any_rules("kuhn-poker", "five-card-draw", generated=60)
def test_its_own_tests_pass(name):
    try:
        api_test(env(game_named(name)), num_cycles=150)
        seed_test(lambda: env(game_named(name)), num_cycles=100)
        render_test(lambda render_mode: env(game_named(name), render_mode=render_mode))
    except GameFault:
        assert isinstance(name, int), "Only generated rules may have holes."


def test_an_episode_is_the_game_of_its_seed():
    table, state = env("boo-ray", 4), shipped("boo-ray").start(4, 7)
    assert isinstance(table, AECEnv)
    table.reset(seed=7)
    rewards = {}
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, _, _ = table.last()
        action = None if is_over else int(seen["action_mask"].argmax())
        table.step(action)
    for seat, form, value, _ in table.game_state.played():
        state.play(seat, state.core.code.notation.move(form, value))
    assert rewards == {f"player_{seat}": payoff for seat, payoff in enumerate(state.payoffs)}
    assert any(rewards.values())


def test_a_move_in_parts_shows_only_to_its_maker_and_survives_a_copy():
    table = env("hearts")
    table.reset(seed=1)
    others = table.observe("player_1")["observation"]
    action = int(table.last()[0]["action_mask"].argmax())
    table.step(action)
    for each in (table, deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert each.agent_selection == "player_0"
        assert np.flatnonzero(table.parts["draft"].of(each.last()[0]["observation"])).tolist() == [action]
        assert np.array_equal(each.observe("player_1")["observation"], others)


def test_a_game_with_no_choice_still_pays(tmp_path):
    (tmp_path / "idle.yaml").write_text("players: 2\nphases: {play: [pay 3 from seat(0) to seat(1)]}\n")
    table = env(tmp_path / "idle.yaml")
    api_test(table)
    table.reset()
    table.step(0)
    assert table.rewards == {"player_0": -3, "player_1": 3}


def test_the_picture_is_the_table_of_the_agent_to_act():
    table = env(load("kuhn-poker"))
    table.reset(seed=1)
    table.step(table.actions.index("bet 1"))
    first, second = (table.game_state.view(seat)["zones"][1 + seat]["cards"][0] for seat in (0, 1))
    assert "bets 1" in table.render()
    assert second in table.render()
    assert first not in table.render()


def test_mistakes_are_named():
    table = env("kuhn-poker")
    table.reset(seed=1)
    with pytest.raises(IllegalMove, match=r"\(`fold`\) is not legal now"):
        table.step(table.actions.index("fold"))
    with pytest.raises(SetupError, match="is for 2 players, not 3"):
        env("kuhn-poker", np.int64(3))
    with pytest.raises(SetupError, match="by its name, its file's path or as a `Game`, not as 3"):
        env(3)
    with pytest.raises(SetupError, match="no render mode 'rgb_array'"):
        env("kuhn-poker", render_mode="rgb_array")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("name", "module"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
def test_a_missing_extra_is_named(name, module):
    code = f"import sys; sys.modules['{module}'] = None; import cardnight.interpreter.adapters.{name}"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert f"needs the extra `{name}`, which is not installed" in said.splitlines()[-1]
