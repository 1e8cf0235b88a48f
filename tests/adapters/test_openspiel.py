import pickle
import random
from collections import Counter
from itertools import islice

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, get_all_states, ismcts, mcts
from own_files import any_rules, game_named

from cardnight.interpreter import GameFault, IllegalMove, SetupError, load
from cardnight.interpreter.adapters.openspiel import load_game
from cardnight.interpreter.engine.play.log import Recorder, replay


def short(name):
    game = game_named(name)
    return game.with_options({"max_deals": 1}) if "max_deals" in game.options else game


def steps(state, luck, most=10**6):
    while not state.is_terminal() and len(state.history()) < most:
        yield state
        state.apply_action(luck.choice(state.legal_actions()))


@any_rules("kuhn-poker", "in-between", generated=60)
def test_its_own_test_passes(name):
    try:
        pyspiel.random_sim_test(load_game(short(name)), num_sims=1, serialize=True, verbose=False)
    except GameFault:
        assert isinstance(name, int), "Only generated rules may have holes."


@any_rules("texas-holdem", "old-maid", 1)
def test_the_cards_of_chance_are_those_of_a_true_game(name):
    try:
        state = load_game(short(name)).new_initial_state()
        for _ in steps(state, random.Random(1), 500):
            assert not state.is_chance_node() or sum(odds for _, odds in state.chance_outcomes()) == pytest.approx(1)
    except GameFault:
        assert isinstance(name, int), "Only generated rules may have holes."
        return
    if played := state.node.state:
        again = replay(Recorder(played).text()).state
        assert [again.view(seat) for seat in range(again.players)] == [played.view(at) for at in range(again.players)]
        assert state.node.wanted or state.node._way_to(again) == state.history()[: len(state.node._way_to(again))]


def census(game):
    states = get_all_states.get_all_states(game, include_chance_states=True, to_string=pyspiel.State.history_str)
    deciding = [state for state in states.values() if state.current_player() >= 0]
    return (
        Counter((state.current_player(), len(state.legal_actions())) for state in states.values()),
        Counter(tuple(state.returns()) for state in states.values()),
        len({state.information_state_string() for state in deciding}),
        len({tuple(state.information_state_tensor()) for state in deciding}),
    )


@pytest.mark.parametrize("name", ["kuhn", pytest.param("leduc", marks=pytest.mark.exhaustive)])
def test_the_tree_is_that_of_its_own_game(name):
    assert census(load_game(f"{name}-poker")) == census(pyspiel.load_game(f"{name}_poker"))


@pytest.mark.parametrize(
    ("name", "value"), [("kuhn-poker", -1 / 18), pytest.param("leduc-poker", -0.0856, marks=pytest.mark.exhaustive)]
)
def test_its_cfr_finds_the_known_value(name, value):
    game = load_game(name)
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(200):
        solver.evaluate_and_update_policy()
    found = pyspiel.expected_returns(game.new_initial_state(), solver.average_policy(), -1, True)
    assert found[0] == pytest.approx(value, abs=3e-4)


@pytest.mark.exhaustive
def test_its_ismcts_plays_and_wins():
    game, luck, won = load_game("boo-ray", 4), np.random.RandomState(1), 0
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 4.0, 20, random_state=luck)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, luck.random))
    for _ in range(12):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(bot.step(state) if state.current_player() == 0 else luck.choice(state.legal_actions()))
        won += state.returns()[0]
    assert won > 0


@any_rules("lanterns", generated=0)
def test_a_resampled_state_is_the_same_to_its_seat(name):
    luck = random.Random(1)
    deciding = (state for state in steps(load_game(short(name)).new_initial_state(), luck) if state.is_player_node())
    for state in islice(deciding, 0, 12, 4):
        world = state.resample_from_infostate(state.current_player(), luck.random)
        for look in ("information_state_string", "information_state_tensor", "legal_actions"):
            assert getattr(world, look)() == getattr(state, look)()


@pytest.mark.parametrize(
    ("name", "solver"),
    [
        ("hearts", cfr.CFRPlusSolver),
        pytest.param("texas-holdem", cfr.CFRPlusSolver, marks=pytest.mark.exhaustive),
        pytest.param("guts", pyspiel.CFRPlusSolver, marks=pytest.mark.exhaustive),
    ],
)
def test_a_game_too_large_to_solve_is_told_so(name, solver):
    with pytest.raises(SetupError, match="has more than 10,000,000 states, which is too many for a method that visits"):
        solver(load_game(name))


def test_a_large_game_may_be_played_by_copies(monkeypatch):
    monkeypatch.setattr("cardnight.interpreter.adapters.openspiel._ENDS", 5)
    game, luck = load_game("texas-holdem"), random.Random(1)
    for _ in range(10):
        state = game.new_initial_state()
        while not state.is_terminal():
            state = state.child(luck.choice(state.legal_actions()[:2]))
        assert sum(state.returns()) == 0


def test_a_game_with_options_travels_whole():
    game = load_game(load("kuhn-poker", {"ante": 3}))
    state = game.new_initial_state().child(0).child(2).child(game.actions.index("bet 1"))
    assert str(state) == "Js, Ks, bet 1"
    assert state.information_state_string().startswith("seat1 [Ks] bet 1 #")
    for sent in (pickle.loads(pickle.dumps(state)), pyspiel.load_game(str(game)).deserialize_state(state.serialize())):
        assert sent.child(game.actions.index("fold")).returns() == [3, -3]
    assert str(pickle.loads(pickle.dumps(game)).new_initial_state().child(1)) == "Qs"


def test_a_card_that_is_gone_is_refused():
    with pytest.raises(IllegalMove, match="The outcome 0 is no card that is left"):
        load_game("kuhn-poker").new_initial_state().child(0).child(0)
