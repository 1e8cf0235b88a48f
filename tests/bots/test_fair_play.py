"""Other hidden cards, same move: for every bot in every game."""

import pytest
from bots.tables import answer, position, twin, under_way, worlds, written
from shipped import every_game, shipped, some_games

from cardnight.interpreter import load
from cardnight.interpreter.bots.roster import bot_names
from cardnight.interpreter.engine.runtime.core import Figures, Round


def twins(name, decisions):
    game = shipped(name)
    for seed in range(20):
        if (state := under_way(game, seed, decisions)) and (other := twin(state, state.to_act[0])):
            assert other.core.z != state.core.z
            return state, other
    raise AssertionError("found no position with hidden cards")


def contents(value):
    is_part = isinstance(value, Round | Figures)
    return [getattr(value, field) for field in value.__slots__] if is_part else value


def assert_plays_alike(name, decisions):
    state, other = twins(name, decisions)
    seat = state.to_act[0]
    for bot in bot_names(state.game):
        bot = "search:8" if bot == "search" else bot
        assert answer(bot, state) == answer(bot, other), bot
    for one, two in zip(worlds(state, seat, 1), worlds(other, seat, 1), strict=True):
        for field in set(type(one).__slots__) - {"menu", "waiting", "ear"}:
            assert contents(getattr(one, field)) == contents(getattr(two, field)), field


@some_games()
def test_other_hidden_cards_give_the_same_move_and_the_same_worlds(name):
    assert_plays_alike(name, 13)


@pytest.mark.exhaustive
@pytest.mark.parametrize("decisions", [2, 6, 22, 35])
@every_game
def test_other_hidden_cards_at_other_times(name, decisions):
    assert_plays_alike(name, decisions)


UNUSED_NAMES = """
players: 2
zones: {heap: hidden}
procedures:
  bury(card): [move card to heap]
phases:
  play:
    - deal 3 to each player
    - ask each player: [stay, wait]
    - let highest be first(dealer.hand with highest card.rank)
    - do bury(highest)
"""


def test_a_name_that_has_no_value_yet_does_not_tell_where_a_card_lies(tmp_path):
    game = written(tmp_path, UNUSED_NAMES)
    states = [position(game, 2, f"Kh {theirs} Qh 7c Jh 8c") for theirs in ("2s", "As", "9d")]
    one, *others = ([world.v for world in worlds(state, 0, 5)] for state in states)
    assert others == [one, one]


@pytest.mark.parametrize("bot", ["random", "sensible", "search:30"])
def test_the_sealed_moves_of_others_change_nothing(bot):
    game = load("boo-ray")
    for seed in range(6):
        stayed, dropped = (position(game, 4, moves=[word] * 3, seed=seed) for word in ("stay", "drop"))
        assert answer(bot, stayed) == answer(bot, dropped)
