"""To look into a seed that fails: `python -c "from generator import rule_file; print(rule_file(SEED))"` in tests/."""

import pytest
from exercise import exercise

from cardnight.dsl.sheet.formats import as_text
from cardnight.interpreter.authoring.sheets import sheet_of
from cardnight.interpreter.engine.model.rng import Dice
from generator import game_of, rule_file
from generator.oracles import assert_nothing_is_lost, course

SEEDS = [*range(12), *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(12, 1000))]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_game_has_one_meaning(seed):
    game = game_of(rule_file(seed))
    plain, core = course(game, seed)
    assert_nothing_is_lost(core)
    told, told_core = course(game, seed, history=True)
    assert told == plain, "A history changed the game."
    assert (told_core.work, told_core.entries) == (core.work, core.entries), "A history changed what counts to a limit."
    assert course(game, seed, meddle=True)[0] == plain, "A copy followed its original."
    for naming in ("define", "let"):
        assert course(game_of(rule_file(seed, naming)), seed)[0] == plain, f"`{naming}` changed the game."
    exercise(game, game.min_players, Dice(seed), most_moves=20)
    assert as_text(sheet_of(game))


def test_most_generated_games_are_played_to_their_end():
    ended = [course(game_of(rule_file(seed)), seed)[0][-1] != "fault" for seed in range(20)]
    assert sum(ended) >= 10
