"""Nothing is used after it has been freed. Here memory is swept at every chance, and what is freed is spoilt."""

import pytest
from both_engines import BothEngines
from engine.native.extremes import EXTREMES
from generator import game_of

from cardnight.dsl.compiler import compile_file
from cardnight.dsl.loader.finder import SHIPPED
from cardnight.interpreter import load
from cardnight.interpreter.analysis.holes import find_holes
from cardnight.interpreter.bots.base import play_bot
from cardnight.interpreter.bots.roster import make_bot
from cardnight.interpreter.bots.search.bot import machine_of
from cardnight.interpreter.engine import subset
from cardnight.interpreter.engine.codegen.machine_code import machine_for
from cardnight.interpreter.engine.native import library
from cardnight.interpreter.engine.subset import memory_mark, release

GAMES = ["boo-ray", "texas-holdem", "hearts", "gin-rummy", "scopa", "go-fish", "anaconda"]
SPOILT = 0x5A


@pytest.fixture(autouse=True)
def spoilt(monkeypatch):
    def spoiling(frees):
        def handler(function, *given):
            old = function._memory_mark()
            kept = frees(function, *given)
            new = function._memory_mark()
            size = function.let(f"sub i64 {function.number(function.greater(old, new))}, {new.words[0]}")
            address = function.let(f"inttoptr i64 {new.words[0]} to ptr")
            function.do(f"call void @llvm.memset.p0.i64(ptr {address}, i8 {SPOILT}, i64 {size}, i1 true)")
            return kept

        return handler

    for word in (subset.release, subset.swept):
        monkeypatch.setitem(library._HANDLERS, word, spoiling(library._HANDLERS[word]))
    monkeypatch.setattr(library, "_SWEEP_AFTER", -(1 << 30))


def reading_what_is_freed(number: int) -> int:
    mark = memory_mark()
    items = [number] * number
    release(mark)
    return len(items)


def test_freed_memory_is_spoilt():
    machine = machine_for(load("kuhn-poker").lowered.code, {reading_what_is_freed: ()})
    assert machine(reading_what_is_freed, 3) != 3


def simulated(game):
    bots = ["random", *game.program.strategies]
    both = BothEngines(game, bots)
    for bot in range(len(bots)):
        both.compare(game.seated(None), 1, bot, 50)
        both.compare_whole(game.seated(None), 1, bot)
    assert both.seen["states"] and not both.seen["unsure"]


def test_one_huge_choice_after_another():
    simulated(game_of(EXTREMES["one huge choice after another"][0]))


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_a_simulation(name):
    simulated(load(name))


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_a_deep_check(name, monkeypatch):
    compiled, surveys = compile_file(str(SHIPPED / f"{name}.yaml")), []
    for engine in ("python", "native"):
        monkeypatch.setenv("CARDNIGHT_ENGINE", engine)
        surveys.append(find_holes(compiled, effort=0.05))
    assert surveys[0] == surveys[1]


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_a_search(name, monkeypatch):
    courses = []
    for engine in ("python", "native"):
        monkeypatch.setenv("CARDNIGHT_ENGINE", engine)
        game = load(name)
        state = game.start(seed=1)
        while not state.over and state.core.decisions < 8:
            play_bot([make_bot("search:20", game)] * state.players, state, 1)
        courses.append([str(move) for move in state.played()])
    assert courses[0] == courses[1]
    assert machine_of(game.lowered)[1].machine
