"""What a simulation gives, and says, on either engine."""

import os
import pickle
import shlex
import signal
import subprocess
import sys
import threading
import time
from _thread import interrupt_main
from array import array
from pathlib import Path

import pytest
from in_process import cardnight

from cardnight.interpreter import compare, load, simulate
from cardnight.interpreter.analysis.runners import workers
from cardnight.interpreter.analysis.simulation.batch import player_for
from cardnight.interpreter.analysis.studies import make_job
from cardnight.interpreter.engine.codegen import machine_code
from cardnight.interpreter.engine.native import machine
from cardnight.interpreter.engine.native.shapes import Refusal
from cardnight.interpreter.engine.subset import memory_mark, swept
from cardnight.interpreter.system.interrupts import interruptibly

# By its top card, a game ends well, meets one of two faults, or has a fraction whose sum passes 64 bits on the way.
MISHAPS = """\
name: Mishaps
players: 2 to 3
each game: {share: 0, player.score: 0}
track: {kept: share}
phases:
  play:
    - deal 2 to each player
    - ask each player:
        keep:
          - add 1/3 to player.score
        drop card from hand:
          - move card under deck
    - if top(deck).rank is A:
        - set share to 1 / count(first(deck, 0))
    - if top(deck).rank is K:
        - deal 60 to dealer
    - if top(deck).suit is hearts:
        - set share to 999999999999999989 / 999999999999999967 - 5 / 999999999999999967
        - set share to floor(share * (999999999999999967 / 999999999999999984))
payoff: score + share
strategies:
  sensible:
    - drop offered with highest card.rank if chance(1/2)
    - keep
"""
SLOW = "This run is slow"


@pytest.fixture(autouse=True)
def afresh(monkeypatch):
    monkeypatch.setattr(machine_code, "_said", set())
    monkeypatch.delenv("CARDNIGHT_ENGINE", raising=False)


@pytest.fixture
def pooled(monkeypatch):
    monkeypatch.setattr(workers, "_TRIAL_SECONDS", 1e-9)
    monkeypatch.setattr(workers, "_WORTH_A_POOL", {"fork": 0, "spawn": 0})


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "mishaps.yaml"
    path.write_text(MISHAPS)
    return path


@pytest.fixture(scope="module")
def compiled(path):
    """Kept, so that it is compiled once."""
    return load(path)


def test_a_spawned_worker_tells_of_a_fault_as_this_process_does(compiled):
    here, there = (simulate(game, 40, seed=5, workers=1) for game in (compiled, pickle.loads(pickle.dumps(compiled))))
    assert here.failures and there.failures == here.failures


STUDIES = {
    "simulate": lambda game, **how: simulate(game, 400, players=2, rotate=True, **how),
    "compare": lambda game, **how: compare(game, game, games=200, players=2, **how),
}


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_a_seed_gives_the_same_on_either_engine_and_any_workers(study, path, compiled, pooled, monkeypatch):
    how = {"bots": "sensible,random", "seed": 5}
    monkeypatch.setenv("CARDNIGHT_ENGINE", "python")
    expected = study(load(path), workers=1, **how)
    assert len(getattr(expected, "variants", [expected])[0].failures) == 2
    assert study(load(path), workers=2, **how) == expected
    monkeypatch.setenv("CARDNIGHT_ENGINE", "native")
    for count in (1, 3):
        assert study(compiled, workers=count, **how) == expected
    player = player_for(make_job([(compiled, compiled.seated(2))], how["bots"], False, 5).tables[0])
    assert player.machine and player.replayed


def test_a_run_that_leaves_many_games_to_cpython_says_so_once(compiled, monkeypatch, capfd):
    monkeypatch.setenv("CARDNIGHT_ENGINE", "native")
    simulate(compiled, 400, players=2, bots="sensible,random", seed=1, workers=1)
    err = capfd.readouterr().err
    assert (err.count(SLOW), "64 bits" in err) == (1, True)


def test_a_game_that_failed_as_machine_code_is_repeated_by_its_command(path, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_ENGINE", "native")
    failures = cardnight("simulate", path, "--games", 200, "--seed", 2, "--workers", 1, "--json").json["failures"]
    assert len(failures) == 2
    for failure in failures:
        again = cardnight(*shlex.split(failure["repeat"])[1:])
        assert (again.code, failure["message"] in again.err) == (1, True)


def refuse(*_):
    raise Refusal("this is not in the subset")


@pytest.mark.parametrize(
    ("reason", "threads"), [("CARDNIGHT_ENGINE", 1), ("CARDNIGHT_ENGINE", 2), ("llvmlite", 1), ("not in the subset", 1)]
)
def test_a_long_run_in_cpython_says_once_that_it_is_slow(reason, threads, pooled, monkeypatch, capfd):
    """With a second thread, workers are spawned, and do not know what has been said."""
    expected = simulate("kuhn-poker", 60, seed=1, workers=1)
    assert capfd.readouterr().err == ""
    if reason == "CARDNIGHT_ENGINE":
        monkeypatch.setenv(reason, "python")
    elif reason == "llvmlite":
        monkeypatch.setitem(sys.modules, "llvmlite.binding", None)
    else:
        monkeypatch.setattr(machine, "Machine", refuse)
    monkeypatch.setattr(workers, "_WORTH_COMPILING", 0)
    monkeypatch.setattr(threading, "active_count", lambda: threads)
    assert simulate("kuhn-poker", 60, seed=1, workers=2) == expected
    (said,) = capfd.readouterr().err.splitlines()
    assert said.startswith(SLOW) and reason in said


def test_short_commands_never_load_llvm():
    script = """
import sys
from in_process import cardnight
for line in ("check", "explain", "run", "simulate --games 20"):
    command, *flags = line.split()
    assert cardnight(command, "kuhn-poker", *flags).code == 0, line
for bots, typed in (("search", "quit\\n"), ("random", "check\\ncall\\nquit\\n")):
    played = cardnight("play", "kuhn-poker", "--seed", 1, "--bots", bots, typed=typed)
    assert "Traceback" not in played.err and "Your move" in played.out
print([name for name in sys.modules if name.startswith("llvmlite")])
"""
    ran = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("[]\n", "")


def test_machine_code_can_be_freed_by_the_garbage_collector():
    script = """
import gc, weakref
from cardnight.interpreter import load, simulate
game = load("kuhn-poker")
simulate(game, 5, workers=1)
(player,) = game.lowered.tools.values()
machine, player.cycle = weakref.ref(player.machine), player
del game, player
gc.collect()
assert machine() is None
"""
    subprocess.run([sys.executable, "-c", script], env={**os.environ, "CARDNIGHT_ENGINE": "native"}, check=True)


def for_ever(has_begun: list[int]) -> None:
    mark, kept = memory_mark(), [0]
    while len(kept):
        has_begun[0] = 1
        kept = swept(mark, kept)


def test_ctrl_c_ends_machine_code_that_would_never_return():
    code, has_begun = machine_code.machine_for(load("kuhn-poker").lowered.code, {for_ever: ()}), array("q", [0])

    def press():
        while not has_begun[0]:
            time.sleep(0.01)
        interrupt_main()

    before, presser = threading.active_count(), threading.Thread(target=press)
    hearing = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            presser.start()
            interruptibly(lambda: code(for_ever, has_begun))
    finally:
        signal.signal(signal.SIGINT, hearing)
    presser.join()
    assert threading.active_count() == before
