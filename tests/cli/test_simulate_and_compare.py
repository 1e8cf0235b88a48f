"""`cardnight simulate` and `cardnight compare`, as they are typed."""

import csv
import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path

import pytest

from cardnight.interpreter.cli import main

# The pot is left over if the first player holds an ace and all stay: cards and moves both have a part in it.
LEAKY = """
name: Leaky
players: 3
options: {stake: 1}
phases:
  play:
    - collect stake from each player
    - deal 1 to each player
    - ask each player:
        stay:
        drop: [fold player]
    - if count(players) < 3 or top(first(players).hand).rank is not A:
        - award pot to dealer
strategies:
  eager: [stay if chance(3/4), drop]
"""
ODD_NAME = "=1+1 <b>[red]$x^$"
ODD = 'name: "=1+1 <b>[red]$x^$"\nextends: kuhn-poker\noptions: {ante: 2}\n'


@pytest.fixture
def cardnight(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    Path("leaky game.yaml").write_text(LEAKY)
    Path("odd.yaml").write_text(ODD)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["cardnight", *shlex.split(line.removeprefix("cardnight "))])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def flowing(text):
    return " ".join(text.split())


def test_a_host_gets_tables_and_sentences_that_fit_the_screen(cardnight):
    code, out, err = cardnight("simulate kuhn-poker --games 3000 --seed 1 --bots random --workers 1")
    assert (code, err) == (0, "")
    assert max(map(len, out.splitlines())) <= 80
    for words in ("The bot `random`", "`cardnight learn kuhn-poker`", "Worst loss", "Games end:", "Moves chosen:"):
        assert words in flowing(out)
    assert not re.search("edge|disadvantage|stands out", out)


def test_bots_that_follow_advice_give_a_verdict_and_say_whose_advice_it_is(cardnight):
    Path("child.yaml").write_text("name: Child\nextends: guts\n")
    Path("own.yaml").write_text("name: Own\nextends: guts\nstrategies: {sensible: [stay]}\n")
    told = {name: flowing(cardnight(f"simulate {name} --games 20 --seed 1")[1]) for name in ("guts", "child", "own")}
    assert all("dealer has no clear edge" in text for text in told.values())
    assert [name for name, text in told.items() if "written for its parent, `guts`" in text] == ["child"]
    assert "In Child, `sensible` follows advice" in flowing(cardnight("compare guts child.yaml --games 5")[1])


def test_an_evening_adds_up_its_games_as_the_deal_passes(cardnight):
    for name, chips in (("one", 1), ("five", 5)):
        steps = f"[collect {chips} from each player, award pot to dealer]"
        Path(f"{name}.yaml").write_text(f"name: {name}\nplayers: 3\nphases:\n  play: {steps}\n")

    def worst(line):
        found = json.loads(cardnight(f"simulate {line} --games 600 --seed 1 --json")[1])["night"]["worst_loss"]
        return found["least"], found["most"]

    assert [worst(f"one.yaml --night {games}") for games in (1, 2, 3)] == [(1, 1), (2, 2), (0, 0)]
    assert worst("one.yaml five.yaml --night 2") == (2, 10)


def test_evenings_are_the_same_on_any_number_of_workers_and_tell_their_failures(cardnight):
    line = "simulate 'leaky game.yaml' guts --players 3 --night 4 --games 400 --seed 1"
    (code, out, _), again = cardnight(f"{line} --workers 1"), cardnight(f"{line} --workers 2")
    assert (code, out) == (1, again[1])
    assert "100 evenings of 4 games" in flowing(out)
    assert cardnight(out.splitlines()[-1])[0] == 1


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("guts kuhn-poker", "Several games need `--night N`"),
        ("guts --night 0", "An evening must have from 1"),
        ("guts --night 3 --rotate", "takes no `--rotate`"),
        ("guts hearts --night 3", "Hearts is played for points"),
    ],
)
def test_an_evening_that_cannot_be_played_is_refused(cardnight, line, told):
    code, _, err = cardnight(f"simulate {line}")
    assert (code, told in flowing(err)) == (2, True)


def test_no_edge_is_claimed_where_bots_and_seats_are_mixed_up(cardnight):
    _, out, _ = cardnight("simulate 'leaky game.yaml' --games 20 --seed 1 --bots eager,random,random")
    assert "--rotate" in out
    assert "edge" not in out


def test_a_game_for_points_speaks_of_no_chips(cardnight):
    _, out, _ = cardnight("simulate hearts --set max_deals=1 --games 5 --bots random")
    assert "Score a game" in out
    assert not re.search("chips|pot|showdown", out, re.IGNORECASE)


def test_json_and_csv_hold_the_same_figures(cardnight):
    data = json.loads(cardnight("simulate kuhn-poker --games 200 --seed 1 --json")[1])
    rows = csv.DictReader(io.StringIO(cardnight("simulate kuhn-poker --games 200 --seed 1 --csv")[1]))
    gains = [[float(row[key]) for key in ("value", "low", "high")] for row in rows if row["figure"] == "gain"]
    assert (data["games"], data["complete"], len(gains)) == (200, True, 2)
    assert gains == [[seat["mean"], *seat["ci95"]] for seat in data["seats"]]


@pytest.mark.parametrize("bots", ["random", "eager,random,random --rotate", "search:2,eager,eager --rotate"])
def test_the_printed_command_repeats_a_failed_game(cardnight, bots):
    seeds, games = (1, 40) if "search" in bots else (3, 300)
    for seed in range(seeds):
        code, out, err = cardnight(
            f"simulate 'leaky game.yaml' --set stake=2 --games {games} --seed {seed} --bots {bots} --json"
        )
        data = json.loads(out)
        (failure,) = data["failures"]
        assert (code, failure["games"]) == (1, data["failed"])
        assert failure["repeat"] in err.splitlines()
        code, _, err = cardnight(failure["repeat"])
        assert (code, failure["message"] in err) == (1, True)


def test_a_game_that_always_fails_has_no_figures(cardnight):
    Path("stuck.yaml").write_text("name: Stuck\nplayers: 2\nphases:\n  ante: [collect 1 from each player]\n")
    for line in ("simulate stuck.yaml", "compare stuck.yaml kuhn-poker"):
        code, out, _ = cardnight(f"{line} --games 5")
        assert (code, "5 of 5 games failed" in out, "95% range" in out) == (1, True, False)


def test_a_sweep_tells_changes_from_noise(cardnight):
    code, out, _ = cardnight("compare kuhn-poker --sweep ante=1,2,1 --games 60 --seed 1 --bots random")
    assert code == 0
    assert max(map(len, out.splitlines())) <= 80
    assert re.search(r"Biggest pot, average .* \+2\.\d+ .* higher", out)
    assert re.search(r"Seat 0, chips .* none", out)
    assert "Random play gives no verdict on fairness" in flowing(out)
    assert "Not one game came out differently" in out


def test_a_sweep_of_the_players(cardnight):
    data = json.loads(cardnight("compare boo-ray --sweep players=4,6 --games 5 --json")[1])
    assert [len(variant["seats"]) for variant in data["variants"]] == [4, 6]


def test_an_option_is_set_in_the_games_that_have_it(cardnight):
    data = json.loads(cardnight("compare boo-ray texas-holdem --set penalty=3 --games 3 --json")[1])
    assert [variant["options"].get("penalty") for variant in data["variants"]] == [3, None]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("src", "href")) and value[0] != "#"]

    def handle_data(self, data):
        self.texts.append((self.lasttag, data))


def test_a_name_stays_text_on_the_screen_in_the_csv_and_in_the_report(cardnight):
    shown, line = ODD_NAME, "compare kuhn-poker odd.yaml --games 50 --seed 1"
    code, out, _ = cardnight(f"{line} --report page.html")
    assert (code, shown in out) == (0, True)
    assert {row[0] for row in csv.reader(io.StringIO(cardnight(f"{line} --csv")[1]))} >= {f"'{shown}"}
    page = Page("page.html")
    assert page.tags.count("svg") >= 3
    assert page.links == []
    assert {("th", shown), ("text", shown)} <= set(page.texts)
    again = next(text for tag, text in page.texts if tag == "pre")
    assert cardnight(again)[1] == out


def test_a_report_without_its_extra_is_refused_before_any_game(cardnight, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    code, out, err = cardnight("simulate kuhn-poker --games 1000000000 --report page.html")
    assert (code, out, "pip install '.[report]'" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate kuhn-poker --games 0", "number of games"),
        ("simulate kuhn-poker --json --csv", "not both"),
        ("simulate kuhn-poker --report odd.yaml", "must end in `.html`"),
        ("simulate kuhn-poker --report nowhere/page.html", "no such folder"),
        ("compare kuhn-poker", "second game"),
        ("compare kuhn-poker hearts", "no number of players"),
        ("compare kuhn-poker kuhn-poker --set anti=2", "Did you mean `ante`"),
        ("compare kuhn-poker kuhn-poker --sweep ante=1,2", "Name one game"),
        ("compare kuhn-poker --sweep ante=1", "two values or more"),
        ("compare kuhn-poker --sweep ante=1,2 --set ante=3", "both set and swept"),
        ("compare kuhn-poker --sweep players=2,many", "whole numbers"),
        ("compare kuhn-poker --sweep players=2,0", "is for 2 players"),
    ],
)
def test_wrong_usage(cardnight, line, message):
    code, out, err = cardnight(line)
    assert (code, out) == (2, "")
    assert message in err


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def eventually(test):
    deadline = time.monotonic() + 60
    while not (found := test()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@pytest.fixture
def long_run():
    """A command that is under way, and its two workers."""
    line = "-m cardnight.interpreter.cli simulate kuhn-poker --games 1000000000 --workers 2 --seed 1 --json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell's background jobs are deaf to Ctrl-C, and their children would be too.
    hearing = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([sys.executable, *line.split()], **pipes, **hearing, text=True) as process:
        try:
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
            yield process, eventually(lambda: len(found := children.read_text().split()) == 2 and found)
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the workers in /proc")
def test_ctrl_c_gives_what_a_shorter_run_would_and_leaves_no_worker(long_run, cardnight):
    process, workers = long_run
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    data = json.loads(out)
    assert (process.returncode, data["complete"], any(map(alive, workers))) == (130, False, False)
    assert err.splitlines()[-1] == f"Stopped after {data['games']:,} of 1,000,000,000 games."
    assert "Traceback" not in err
    shorter = json.loads(cardnight(f"simulate kuhn-poker --games {data['games']} --seed 1 --workers 1 --json")[1])
    assert shorter == {**data, "complete": True}


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the workers in /proc")
def test_workers_do_not_outlive_a_killed_command(long_run):
    process, workers = long_run
    process.kill()
    assert eventually(lambda: not any(map(alive, workers)))
