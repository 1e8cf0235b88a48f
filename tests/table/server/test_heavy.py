"""A rule file that takes long over a move holds up its own table alone."""

import multiprocessing
import random
import threading
from pathlib import Path

import psutil
import pytest
from serving import WAIT, Guest, play, serving, synced

from cardnight.interpreter.engine.play.log import replay
from cardnight.interpreter.table.server.games import runner, thinkers
from cardnight.interpreter.table.server.games.hand import Hand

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

    monkeypatch.setattr(thinkers, "_WORKERS", 0)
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
