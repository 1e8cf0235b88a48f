"""`learn`, the bot that it gives, and where that is kept."""

import json
import os
import pickle
import signal

import pytest
from bots.tables import position
from in_process import cardnight
from learning.exploitability import exploitability
from shipped import shipped, some_games

from cardnight.interpreter import SetupError, compare, learn, load, simulate
from cardnight.interpreter.analysis.studies import usual_players
from cardnight.interpreter.learning import course, store
from cardnight.interpreter.learning.crew import Crew
from cardnight.interpreter.learning.school import School

SLIGHT = 0.001


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture(scope="module")
def kuhn():
    return learn(shipped("kuhn-poker"), seed=1, effort=0.01, workers=1)


def numbers(bot):
    return bot.skill.survey, bot.skill.weights, bot.skill.odds


def test_kuhn_poker_is_solved(kuhn):
    assert exploitability("kuhn", kuhn.odds) < 0.005
    assert kuhn.odds(position(kuhn.game, 2, "Js Ks", ["bet 1"]), 1) == {"call": 1}
    assert kuhn.odds(position(kuhn.game, 2, "Js Ks"), 1) == {}


@pytest.mark.exhaustive
def test_leduc_poker_is_solved(cache):
    assert exploitability("leduc", learn("leduc-poker", seed=1, effort=0.1, workers=1).odds) < 0.005


def test_the_stored_bot_plays_wherever_a_bot_is_named(kuhn, monkeypatch):
    monkeypatch.setattr(course, "_learnt", None)
    assert (
        numbers(learn("kuhn-poker", seed=1, effort=0.01)) == numbers(kuhn) == numbers(pickle.loads(pickle.dumps(kuhn)))
    )
    named, given = (simulate("kuhn-poker", 300, bots=bot, seed=1, workers=1) for bot in ("learned", kuhn))
    assert named == given
    assert named.bots == ["learned"] * 2
    assert cardnight("run", "kuhn-poker", "--bots", "learned,random").code == 0


def test_a_game_with_betting_is_practised_as_machine_code(kuhn):
    assert School(kuhn.game, kuhn.game.seated(2))._machine


def test_it_refuses_another_game(kuhn):
    with pytest.raises(SetupError, match="has learnt Kuhn Poker for 2 players"):
        kuhn.odds(load("leduc-poker").start(), 0)
    with pytest.raises(SetupError, match="has learnt Kuhn Poker"):
        simulate("leduc-poker", 1, bots=kuhn)


@pytest.mark.parametrize(
    "wish", [{"effort": 0}, {"effort": float("nan")}, {"effort": "1"}, {"seed": 1.5}, {"workers": 0}]
)
def test_a_bad_wish_is_refused(wish):
    with pytest.raises(SetupError, match=f"(?i){next(iter(wish))}"):
        learn("kuhn-poker", **wish)


def test_a_stale_or_damaged_bot_is_learnt_anew(kuhn, cache):
    game, stacks = kuhn.game, kuhn.game.seated(2)
    first, path = learn(game, seed=2, effort=SLIGHT, workers=1), store.path_of(game, stacks)
    text = path.read_text()
    assert store.stored(game, stacks).seed == 2
    other_format = json.dumps(json.loads(text) | {"format": store.FORMAT + 1})
    for spoilt in ("", "[]", text[:-99], text.replace('"decisions": ', '"decisions": 1'), other_format):
        path.write_text(spoilt)
        assert store.stored(game, stacks) is None
    assert numbers(learn(game, seed=2, effort=SLIGHT, workers=2)) == numbers(first)
    assert path.read_text() == text
    assert store.stored(game.with_options({"ante": 2}), stacks) is store.stored(game, (5, 5)) is None


def test_a_bot_is_kept_by_the_rules_and_not_by_what_is_said_of_them(tmp_path):
    def kept_at(text):
        (tmp_path / "mine.yaml").write_text(f"extends: kuhn-poker\n{text}\n")
        return store.path_of(load(tmp_path / "mine.yaml"), (9, 9))

    first = kept_at("deck: {ranks: J Q K A}")
    assert kept_at("# Ours\nname: Ours\ndeck:\n  ranks: J Q K A\nstrategies: {advice: [check, call]}") == first
    assert kept_at("deck: {ranks: T J Q K}") != first


def test_a_cache_that_cannot_be_written_costs_only_a_warning(kuhn, cache, capsys):
    (cache / "bots").write_text("")
    assert learn(kuhn.game, effort=SLIGHT, workers=1).odds(kuhn.game.start(), 0)
    assert "cannot be kept" in capsys.readouterr().err


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_keeps_what_was_learnt(kuhn, cache, workers, capsys):
    def show(doing, share):
        if share > 0 and not crew.is_stopped:
            os.kill(os.getpid(), signal.SIGINT)

    seating = kuhn.game, kuhn.game.seated(2)
    with Crew(workers, show) as crew:
        course.lesson_for(seating, 1, 5, crew)
    kept = store.stored(*seating)
    assert not kept.is_whole
    assert 0 < kept.effort < 2
    assert kept.skills[0].decisions
    assert simulate(kuhn.game, 2, bots="learned", workers=1).games == 2
    assert "was stopped" in capsys.readouterr().err


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["blackjack", "boo-ray", "seven-twenty-seven"])
def test_a_seed_gives_one_bot_on_either_engine_and_without_the_strategies(name, cache, monkeypatch):
    native = learn(name, seed=3, effort=SLIGHT, workers=2)
    bare = cache / "bare.yaml"
    bare.write_text(f"extends: {name}\nstrategies: {{sensible: remove}}\n")
    monkeypatch.setenv("CARDNIGHT_ENGINE", "python")
    assert numbers(learn(bare, seed=3, effort=SLIGHT, workers=1)) == numbers(native)


@pytest.mark.exhaustive
@some_games()
def test_every_game_is_learnt_and_played_alike_on_both_engines(name, cache, monkeypatch, capsys):
    game = load(name)
    bot, found = learn(game, seed=1, effort=0.003, workers=1), []
    for engine in ("python", "native"):
        monkeypatch.setenv("CARDNIGHT_ENGINE", engine)
        bots = [bot, *["random"] * (usual_players([game]) - 1)]
        found.append(simulate(game, 2, bots=bots, seed=1, workers=1))
    assert found[0] == found[1]
    assert "failed to compile" not in capsys.readouterr().err


@pytest.mark.exhaustive
def test_against_the_house_it_finds_the_moves_that_are_seldom_right(cache):
    bot = learn("blackjack", 1, seed=1, effort=0.3, workers=1)
    assert bot.skill.method == "chart"
    for cards, move in (("6s 5d 6c", "double"), ("As Ad 6c", "split"), ("Ts 3d 5c", "stand"), ("Ts 3d 9c", "hit")):
        state = bot.game.start(1, 1, decks=[[*cards.split(), "7c"]])
        state.play(0, "wager 2")
        assert bot.odds(state, 0) == {move: 1}


@pytest.mark.exhaustive
def test_it_beats_the_authors_advice_and_each_variant_learns_for_itself(cache):
    games = [load("guts", {"cap": cap}) for cap in (1, 30)]
    cheap, dear = (learn(game, seed=1, effort=0.05, workers=1) for game in games)
    found = simulate(games[1], 100_000, bots=[dear, *["sensible"] * 3], rotate=True, seed=1, workers=1)
    assert found.by_bot["learned"].ci95[0] > 0
    moves = [each.moves for each in compare(*games, games=2000, bots="learned", seed=1, workers=1).variants]
    assert moves[0] == simulate(games[0], 2000, bots=cheap, seed=1, workers=1).moves
    assert moves[0]["stay"] / moves[0]["drop"] > 1.5 * moves[1]["stay"] / moves[1]["drop"]
