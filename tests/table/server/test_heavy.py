"""A rule file that takes long over a move holds up its own table alone, and bots think in processes of their own."""

import asyncio
import multiprocessing
import random
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

import psutil
import pytest
from serving import WAIT, Guest, play, serving, synced
from shipped import shipped

from cardnight.interpreter.engine.play.log import replay
from cardnight.interpreter.table.server.games import runner, thinkers
from cardnight.interpreter.table.server.games.hand import Hand
from cardnight.interpreter.table.server.limits import Limits

GAMES = Path(__file__).parents[1] / "games"


def is_apart(site, guest):
    table = site.server.house.tables[guest.table]
    return table.runner.standing is not None and table.runner.hand is None


@pytest.mark.parametrize(("owner", "step"), [(Hand, "play"), (Hand, "told"), (thinkers, "_think")])
def test_another_table_plays_on_during_a_long_move_view_or_thought(tmp_path, monkeypatch, owner, step):
    began, may_end, quick = threading.Event(), threading.Event(), getattr(owner, step)

    def slow(*arguments):
        if not began.is_set():
            began.set()
            may_end.wait()
        return quick(*arguments)

    monkeypatch.setattr(thinkers._Thinker, "is_free", False)
    monkeypatch.setattr(owner, step, slow)
    with serving(tmp_path) as site:
        try:
            site.seated(1)[0].send("deal", number=1, game="kuhn-poker", players=2)
            assert began.wait(WAIT)
            guests = site.seated(2)
            guests[0].deal("kuhn-poker", 2)
            assert play(guests, random.Random(1)) and guests[0].view["over"]
        finally:
            may_end.set()


@pytest.mark.exhaustive
def test_a_heavy_game_goes_on_in_another_process_which_may_die_and_lose_nothing(tmp_path):
    with serving(tmp_path, GAMES, heavy_seconds=0.05) as site:
        ann, ben = site.seated(2)
        others = set(multiprocessing.active_children())
        ann.deal("house:heavy.yaml", 2)
        ann.do("move", **ann.move("toil"))
        ann.do("move", **ann.move("rest"))
        assert is_apart(site, ann) and not ann.game["catching_up"]
        assert "You can" in ann.refusal("move", **ann.move("dance"))
        assert "Heavy" in ben.do("rules")["html"]
        [process] = set(multiprocessing.active_children()) - others
        process.kill()
        assert "nothing has changed" in ann.refusal("move", **ann.move("rest"))
        ann.do("move", **ann.move("rest"))
    with serving(tmp_path, GAMES) as site:
        ann = Guest(site, ann.table, ann.token)
        assert is_apart(site, ann) and ann.game["turn"] == 3
        while ann.view["choices"]:
            ann.do("move", **ann.move("rest"))
        assert replay(site.http(f"/t/{ann.table}/logs/1")[1]).state.payoffs == ann.night["results"][0]["payoffs"]
        apart = [psutil.Process(child.pid) for child in set(multiprocessing.active_children()) - others]
        Guest(site, ann.table, host=True).deal("kuhn-poker", 2)
        assert apart and not is_apart(site, ann) and not psutil.wait_procs(apart, WAIT)[1]


@pytest.mark.exhaustive
@pytest.mark.parametrize(("game", "players"), [("texas-holdem", 3), ("boo-ray", 4), ("gin-rummy", 2)])
def test_people_and_bots_play_a_game_in_another_process(tmp_path, monkeypatch, game, players):
    monkeypatch.setattr(runner, "_LIGHT", 0)
    monkeypatch.setattr(thinkers, "OPPONENT", "random")
    with serving(tmp_path, heavy_seconds=0) as site:
        [ann] = site.seated(1)
        for number in (1, 2):
            ann.deal(game, players)
            play([ann], random.Random(number), most=8)
            if ann.night["playing"]:
                ann.do("call_off", number=number)
            assert is_apart(site, ann) and "hole" not in synced([ann])[0].night["results"][-1]["void"]
            assert replay(site.http(f"/t/{ann.table}/logs/{number}")[1]).state.played()


class Pool:
    """Answers with the name of the work, unless it is told to be taken."""

    def __init__(self):
        self.jobs, self.is_taken, self.is_shut = [], False, False

    def submit(self, work, *_):
        self.jobs.append(job := Future())
        if not self.is_taken:
            job.set_result(work.__name__)
        return job

    def shutdown(self, **_):
        self.is_shut = True


def test_a_few_games_are_compiled_and_nobody_waits_for_that(monkeypatch):
    pools, now, minds, annex = [], [0], thinkers.Thinkers(), runner.Annex(1)
    monkeypatch.setattr(thinkers, "new_pool", lambda _: pools.append(Pool()) or pools[-1])
    monkeypatch.setattr(thinkers, "monotonic", lambda: now[0])

    def thought(blind):
        async def at_a_table():
            game = runner.Runner(annex, Limits())
            await game.deal(shipped("texas-holdem").with_options({"big_blind": blind}), (99, 99), "AB", False)
            return await minds.move(game, game.standing.to_act[0], hurry=False)

        return asyncio.run(at_a_table())

    fast, slow = "_think_hard", "_think_in_python"
    assert [thought(blind) for blind in (2, 2, 3, 4, 3, 5, 5, 2)] == [slow, fast, slow, slow, fast, slow, slow, fast]
    assert len(pools[0].jobs) == 6 and not pools[0].is_shut
    now[0] += thinkers._STALE
    assert [thought(5), thought(5)] == [slow, fast] and pools[0].is_shut
    pools[2].is_taken = True
    assert [thought(2), thought(5)] == [slow, slow] and len(pools) == 3
    annex.threads.shutdown()


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform != "linux", reason="it reads the libraries that a process has loaded")
def test_only_one_process_loads_the_compiler(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(thinkers, "_PATIENCE", 60)
    others = set(multiprocessing.active_children())
    with serving(tmp_path) as site:
        [ann] = site.seated(1)
        ann.deal("oh-hell", 3)
        has_llvm = []
        while not any(has_llvm):
            assert play([ann], random.Random(1), most=2)
            workers = [psutil.Process(child.pid) for child in set(multiprocessing.active_children()) - others]
            has_llvm = [any("llvmlite" in each.path for each in worker.memory_maps()) for worker in workers]
    assert sorted(has_llvm) == [False, True] and "rule of thumb" not in caplog.text
