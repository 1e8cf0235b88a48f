"""The shipped games, for the tests that go through them."""

from functools import cache

import pytest

from cardnight.dsl.loader.finder import SHIPPED, rule_files
from cardnight.interpreter import load

GAMES = [path.stem for path in rule_files(SHIPPED)]
FOUNDING = (
    "boo-ray",
    "numbers",
    "screw-your-neighbor",
    "seven-twenty-seven",
    "thirteen-thirty-three",
    "two-twenty-two",
)
# Between them, these use each part of the language.
SAMPLE = (
    "blackjack", "boo-ray", "brag", "bridge", "cheat", "french-tarot", "golf", "klondike", "rummy",
    "screw-your-neighbor", "seven-twenty-seven", "texas-holdem",
)  # fmt: skip

every_game = pytest.mark.parametrize("name", GAMES)


def some_games(quick=SAMPLE):
    """Runs a test on these games, and on all the rest when it is to be exhaustive."""
    assert set(quick) <= set(GAMES)
    names = [pytest.param(name, marks=[] if name in quick else pytest.mark.exhaustive) for name in GAMES]
    return pytest.mark.parametrize("name", names)


@cache
def shipped(name):
    """Loaded once for all tests."""
    return load(name)
