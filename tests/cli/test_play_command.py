"""`play`, `list` and the command line as a whole, run as a user runs them."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "cardnight.interpreter.cli"]
QUICK = ["--seed", "3", "--bots", "sensible"]


def cardnight(*arguments, typed="", **env):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, env=os.environ | env, timeout=120)


def on_a_terminal(keys, **env):
    """All that `play` prints. The keys are typed at its first prompt; None is Ctrl-C."""
    ours, theirs = pty.openpty()
    env = {"PATH": os.environ["PATH"], "TERM": "xterm", "LC_ALL": "C.UTF-8"} | env
    process = subprocess.Popen(
        [*COMMAND, "play", "boo-ray", *QUICK], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    )
    os.close(theirs)
    printed = b""
    while not printed.endswith(b"> "):
        printed += os.read(ours, 4096)
    os.write(ours, keys or b"")
    while b"left the game" not in printed:
        # Python sleeps through a signal that comes between the prompt and the read, so wait until it is reading.
        if select.select([ours], [], [], 1)[0]:
            printed += os.read(ours, 4096)
        elif keys is None:
            process.send_signal(signal.SIGINT)
    assert process.wait(30) == 0
    os.close(ours)
    return printed.decode()


def test_a_game_is_played_by_numbers_and_moves_and_refusals_say_why():
    done = cardnight("play", "boo-ray", *QUICK, typed="help\nstya\n9\nSTAY\ndiscard Jk\n" + "1\n" * 200)
    assert done.returncode == 0 and done.stderr == ""
    for said in (
        "leaves the game",
        "Did you mean `stay`?",
        "from 1 to 2",
        "You stay.",
        "cannot discard Jk",
        "trump: diamonds",
    ):
        assert said in done.stdout
    assert re.search(r"You have \d trumps?\.", done.stdout)
    assert "Chips won and lost: you" in done.stdout
    assert done.stdout.isascii() and "\x1b" not in done.stdout


def test_a_move_is_offered_with_its_price_and_typed_as_it_is_shown(tmp_path):
    choices = "{go_on: [pay 3 from player to left_of(player)], 'name rank from (9, T)': []}"
    (tmp_path / "toll.yaml").write_text(f"players: 2\nphases:\n  play:\n    - ask seat(0): {choices}\n")
    told = cardnight("play", tmp_path / "toll.yaml", "--seat", 0, "--bots", "random", typed="Go on\n").stdout
    assert "[1] go on (3)   [2] name 9   [3] name 10\n  Go on: You pay 3 chips to Ben.\n" in told
    assert "You go on and pay 3 to Ben." in told


def test_a_game_left_at_the_end_of_input_is_resumed_from_its_log(tmp_path):
    log, whole = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    left = cardnight("play", "boo-ray", *QUICK, "--seat", 2, "--log", log, typed="1\n1\n")
    assert left.returncode == 0 and f"--resume {log}" in left.stdout
    assert "Chips won and lost" in cardnight("play", "--resume", log, typed="1\n" * 200).stdout
    cardnight("play", "boo-ray", *QUICK, "--seat", 2, "--log", whole, typed="1\n" * 200)
    assert log.read_text() == whole.read_text()


def test_a_terminal_gets_coloured_suits_and_ctrl_c_leaves_cleanly():
    printed = on_a_terminal(None)
    assert re.search("\x1b\\[[0-9;]*m\\w+[♠♥♦♣]", printed) and "Traceback" not in printed


def test_no_color_and_a_terminal_without_unicode():
    printed = on_a_terminal(b"quit\n", NO_COLOR="1", PYTHONIOENCODING="ascii")
    assert printed.isascii() and "\x1b[" not in printed and "Jd" in printed and "?" not in printed


def test_text_from_a_rule_file_stays_text(tmp_path):
    (tmp_path / "odd.yaml").write_text('name: "[bold red]Odd[/] :smile:"\nsummary: "[/x]"\nextends: boo-ray\n')
    assert "[bold red]Odd[/] :smile:. [/x]" in cardnight("play", tmp_path / "odd.yaml", *QUICK).stdout
    assert "[/x]" in cardnight("list", tmp_path).stdout


def test_list_groups_filters_and_takes_in_the_users_own_games(tmp_path):
    (tmp_path / "ours.yml").write_text("name: Ours\nextends: screw-your-neighbor\nplayers: 15 – 30\n", encoding="utf-8")
    (tmp_path / "broken.yaml").write_text("name: Broken\nextends: nothing\n")
    done = cardnight("list", "--json", "--players", 20, CARDNIGHT_PATH=str(tmp_path))
    found = [[game[key] for key in ("id", "name", "min_players", "max_players")] for game in json.loads(done.stdout)]
    assert found == [["ours", "Ours", 15, 30], ["screw-your-neighbor", "Screw Your Neighbor", 4, 20]]
    assert "broken.yaml is left out" in done.stderr
    assert re.search(r"(?s)\nPoker\n.*texas-holdem +2-10.*\nTricks\n", cardnight("list").stdout)


def test_version_and_help():
    assert re.fullmatch(r"cardnight \d+\.\d+\.\d+\n", cardnight("--version").stdout)
    printed = cardnight("--help").stdout
    assert all(name in printed for name in ("play", "check", "simulate", "explain", "judge", "serve", "lsp"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["play"], "Name a game"),
        (["play", "boo-ray", "--set", "ante"], "Write `--set OPTION=VALUE`"),
        (["play", "boo-ray", "--stacks", "x"], "must be whole numbers"),
        (["play", "boo-ray", "--seat", "4"], "the seats are 0 to 3"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_why(arguments, said):
    done = cardnight(*arguments)
    assert (done.returncode, done.stdout) == (2, "") and said in done.stderr


def test_a_long_choice_is_made_part_by_part(tmp_path):
    (tmp_path / "suited.yaml").write_text(
        "players: 1\nzones: {table: public}\npayoff: count(table)\nphases:\n  play:\n"
        "    - move pack where card.rank > 7 to dealer\n    - ask dealer:\n"
        "        lay 2 to 28 cards from hand if count(distinct(card.suit for card in cards)) is 1:\n"
        "          - move cards to table\n"
    )
    typed = "lay\nback\nlay 9h\n9s\nAh Th\n\n"
    out = " ".join(cardnight("play", tmp_path / "suited.yaml", typed=typed, LC_ALL="C.UTF-8").stdout.split())
    offered = re.findall(r"Add one or more of (.*?), or (\w+)", out)
    assert [(len(cards.split()), how) for cards, how in offered] == [
        (28, "type"),
        (6, "type"),
        (6, "type"),
        (4, "press"),
    ]
    assert "That leads to no legal move." in out
    assert "3 for you" in out


def test_an_authors_word_is_not_drawn_as_a_card(tmp_path):
    rules = tmp_path / "game.yaml"
    steps = "[deal 1 to each player, {ask each player: {go: ['say \"as [b]ever[/b], {hand} wins\"'], stop: []}}]"
    head = "summary: As you like.\nplayers: 1\ndeck: {ranks: [A], suits: [spades]}\nwording: {go: As good as any.}"
    rules.write_text(f"{head}\nphases: {{play: {steps}}}\npayoff: 0\n")
    done = cardnight("play", rules, typed="go\n", FORCE_COLOR="1", TTY_COMPATIBLE="1", PYTHONIOENCODING="utf-8")
    told = re.sub("\x1b\\[[0-9;]*m", "", done.stdout)
    assert "As you like." in told and "Go: As good as any." in told and "As [b]ever[/b], A♠ wins." in told


def test_a_refusal_spells_a_move_as_the_list_of_choices_does():
    assert "You can `pass` or `order up`." in cardnight("play", "euchre", "--bots", "random", typed="dance\n").stdout
