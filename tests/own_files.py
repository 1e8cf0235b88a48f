"""Games as a host would write them, and generated ones, for what must hold of any rule file."""

from functools import cache
from pathlib import Path

import pytest
from generator import game_of, rule_file
from shipped import GAMES, shipped

from cardnight.interpreter import GameFault, Move, load
from cardnight.interpreter.engine.model.offers import random_move
from cardnight.interpreter.engine.model.rng import Dice

_TESTS = Path(__file__).parent
FILES = {path.stem: path for path in (*_TESTS.glob("docs/games/*.yaml"), *_TESTS.glob("engine/*/*.yaml"))}


def any_rules(*quick, generated=150):
    """Runs a test on these games, and on every shipped one, host's file and many generated ones when exhaustive."""
    names = [*GAMES, *sorted(FILES), *range(generated)]
    assert set(quick) <= set(names)
    marked = [pytest.param(name, marks=[] if name in quick else pytest.mark.exhaustive) for name in names]
    return pytest.mark.parametrize("name", marked)


@cache
def game_named(name):
    return game_of(rule_file(name)) if isinstance(name, int) else load(FILES[name]) if name in FILES else shipped(name)


def positions(game, seed, most):
    """One state, after each move of random play. A fault in the rules ends it."""
    dice = Dice("positions", seed)
    try:
        state = game.start(game.player_counts[:2][-1], seed)
        yield state
        while not state.over and state.core.decisions < most:
            moves = state.moves(state.to_act[0])
            state.play(state.to_act[0], Move(*random_move(moves.menu, dice), moves.notation))
            yield state
    except GameFault:
        return
