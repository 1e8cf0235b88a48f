"""A game is a short file. Its rules are counted as written, without what it shares with a parent or another game.

Nothing is gained by cramming: an overlong line counts for two, and a library that serves one game counts as part of it.
"""

import re
from statistics import median

import pytest
from shipped import FOUNDING

from cardnight.dsl.loader.finder import SHIPPED, rule_files

NOT_RULES = ("name", "summary", "notes", "rulings", "wording", "examples", "strategies")
WIDTH = 120
GAMES = {path.stem: path.read_text(encoding="utf-8") for path in rule_files(SHIPPED)}
LIBRARIES = {path.stem: path.read_text(encoding="utf-8") for path in rule_files(SHIPPED / "lib")}


def rule_lines(text):
    count, key = 0, None
    for line in text.splitlines():
        if top := re.match(r"(\w[\w ]*):", line):
            key = top[1]
        if key not in NOT_RULES and line.strip()[:1] not in ("", "#"):
            count += -(-len(line) // WIDTH)
    return count


def libraries_of(text):
    used = re.search(r"^use: (.*)", text, re.MULTILINE)
    names = re.findall(r"[\w-]+", used[1]) if used else []
    return {each for name in names for each in (name, *libraries_of(LIBRARIES[name]))}


def length(name):
    shared = {library for other, text in GAMES.items() if other != name for library in libraries_of(text)}
    return rule_lines(GAMES[name]) + sum(rule_lines(LIBRARIES[own]) for own in libraries_of(GAMES[name]) - shared)


def test_only_rules_are_counted():
    prose = "name: A\nnotes: >-\n  Prose.\n\n"
    phases = "phases:\n  # Why.\n  name:\n    - deal 1 to dealer\n"
    assert rule_lines(prose + phases + "examples:\n  One: {}\nuntil: true") == 4


def test_cramming_gains_nothing():
    assert rule_lines("until: " + "true and " * 20 + "true") == 2
    assert length("french-tarot") == rule_lines(GAMES["french-tarot"]) + rule_lines(LIBRARIES["tarot-pack"])


@pytest.mark.parametrize("name", FOUNDING)
def test_a_founding_game_has_at_most_60_lines_of_rules(name):
    assert length(name) <= 60


def test_the_median_game_has_at_most_55_lines_of_rules():
    assert len(GAMES) >= 60 and median(map(length, GAMES)) <= 55


def test_no_game_or_library_has_over_160_lines_of_rules():
    lengths = {name: length(name) for name in GAMES} | {name: rule_lines(text) for name, text in LIBRARIES.items()}
    assert {name: lines for name, lines in lengths.items() if lines > 160} == {}
