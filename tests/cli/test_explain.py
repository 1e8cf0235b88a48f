import re
import shutil
import subprocess
import sys

import pytest
from in_process import cardnight
from shipped import FOUNDING

from cardnight.dsl.sheet import as_text
from cardnight.interpreter import load
from cardnight.interpreter.authoring.sheets import sheet_of
from cardnight.interpreter.cli import main


@pytest.fixture
def explain(monkeypatch, capfd, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardnight", "explain", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capfd.readouterr()

    return run


@pytest.mark.parametrize(
    ("format", "start"), [("text", "Boo Ray\n===="), ("markdown", "# Boo Ray"), ("html", "<!doctype html>")]
)
def test_each_format(explain, format, start):
    code, out, _ = explain("boo-ray", "--format", format)
    assert (code, out[: len(start)]) == (0, start)


def test_the_output_files_name_gives_the_format(explain, tmp_path):
    assert explain("numbers", "-o", "rules.html") == (0, "", "Wrote rules.html.\n")
    assert "<h1>Numbers</h1>" in (tmp_path / "rules.html").read_text(encoding="utf-8")


def test_the_example_is_one_that_is_true_with_the_options_set(explain):
    usual, changed = (explain("seven-twenty-seven", *more)[1] for more in ((), ("--set", "high=20", "--set", "low=2")))
    assert "5-A-A is both 7 and 27" in usual
    assert "5-A-A is both 7 and 27" not in changed
    assert "AN EXAMPLE" in explain("seven-twenty-seven", "--set", "max_bet=6")[1]


def test_a_game_with_no_parent_differs_from_itself_by_its_settings(explain):
    code, out, _ = explain("boo-ray", "--diff", "--set", "penalty=5")
    assert code == 0
    assert "“Penalty” is 5 instead of 2." in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("boo-ray", "--diff"), "extends no other game"),
        (("boo-ray", "--flat", "--diff"), "does not go with `--diff`"),
        (("boo-ray", "--set", "penalty=-1"), "penalty"),
        (("boo-ray", "-o", "no/such/folder.md"), "cannot be written"),
        (("mine.yaml", "--flat", "-o", "mine.yaml"), "never overwritten"),
        (("boo-ray", "-o", "mine.yaml"), "never overwritten"),
    ],
)
def test_wrong_usage_is_refused_with_its_cause(explain, tmp_path, arguments, cause):
    (tmp_path / "mine.yaml").write_text("name: Mine\nextends: numbers\n")
    code, out, error = explain(*arguments)
    assert (code, out) == (2, "")
    assert cause in error
    assert (tmp_path / "mine.yaml").read_text() == "name: Mine\nextends: numbers\n"


def test_the_author_is_told_which_part_needs_wording_until_it_has_some(explain, tmp_path):
    rules = """name: Tops
players: 2
define:
  tops: hand where all(card.rank > other.rank for other in deck)
phases:
  play:
    - deal 5 to each player
    - for each player:
        - show tops
"""
    (tmp_path / "tops.yaml").write_text(rules)
    code, out, error = explain("tops.yaml")
    assert (code, error) == (0, "tops.yaml:4: `tops` needs a line under `wording`: it is hard to follow by ear.\n")
    assert "wording" not in out
    (tmp_path / "tops.yaml").write_text(rules + "wording:\n  tops: Your tops are higher than all that the deck holds.")
    code, out, error = explain("tops.yaml")
    assert (code, error) == (0, "")
    assert "Tops. Your tops are higher than all that the deck holds." in out


def test_the_flat_file_can_be_explained_in_its_turn(explain):
    assert explain("two-twenty-two", "--flat", "-o", "flat.yaml")[0] == 0
    assert explain("flat.yaml") == explain("two-twenty-two")


@pytest.mark.exhaustive
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize("game", FOUNDING)
def test_a_founding_game_prints_on_one_page(explain, tmp_path, game, paper):
    page = explain(game, "--format", "html")[1].replace("@page {", f"@page {{ size: {paper};")
    (tmp_path / "sheet.html").write_text(page, encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--no-pdf-header-footer", f"--user-data-dir={tmp_path / 'profile'}"]
    subprocess.run(["chromium", *flags, "--print-to-pdf=sheet.pdf", "sheet.html"], check=True, capture_output=True)
    assert len(re.findall(rb"/Type\s*/Page\b", (tmp_path / "sheet.pdf").read_bytes())) == 1


def test_a_page_and_a_flat_file_can_be_read_in_this_process():
    assert cardnight("explain", "boo-ray", "--format", "markdown").out.startswith("# Boo Ray")
    assert "name: Boo Ray" in cardnight("explain", "boo-ray", "--flat").out


def test_a_games_sheet_tells_an_example_by_who_made_each_move():
    assert "Ann bids 2, Ben bids 2" in " ".join(as_text(sheet_of(load("oh-hell"))).split())
