"""Every game at its smallest and largest table, on small phones: nothing that matters is covered or cut off."""

import re
from pathlib import Path

import pytest
from shipped import GAMES, shipped
from staging import SIZES, hard_moments

from cardnight.interpreter import load

TESTS = Path(__file__).parents[2]
OPENERS = ".controls .button:not(.move)"
HOSTS_OWN = {path.stem: path for path in sorted(TESTS.glob("docs/games/*.yaml"))}
QUICK = {("oh-hell", "smallest")}
TABLES = [
    pytest.param(name, table, marks=[] if (name, table) in QUICK else pytest.mark.exhaustive)
    for name in (*GAMES, *HOSTS_OWN)
    for table in ("smallest", "largest")
]
SPOILERS = [
    (".mine .slot { margin-right: -45px }", "the card .* is hidden by"),
    (
        ".other .slot::after { content: 'x'; position: absolute; inset: 0; pointer-events: none }",
        "the card .* is hidden",
    ),
    (".name { max-width: 30px; overflow: hidden; white-space: nowrap }", 'name.* "Alexandra.* is hidden by'),
    (".dock { max-height: 50px !important; min-height: 0 !important }", "button.* is (off the screen|hidden)"),
    (".caption { margin-top: -150px; position: relative }", "is hidden by caption|is hidden by null"),
    (".middle { min-height: 500px }", "must be scrolled"),
]


def faults_in(stage, name, moments, sizes=SIZES):
    found = []
    for width, height in sizes:
        stage.resize(width, height)
        for number, moment in enumerate(moments):
            stage.show(*moment)
            scene = f"{name}-{number}-{width}x{height}"
            faults = stage.faults(scene)
            # Each further choice opens fields of its own.
            for key in stage.page.eval_on_selector_all(OPENERS, "(all) => all.map((each) => each.dataset.key)"):
                stage.page.eval_on_selector(f'[data-key="{key}"]', "(opener) => opener.click()")
                faults += stage.faults()
            found += [f"{scene}: {fault}" for fault in dict.fromkeys(faults)]
    return found


@pytest.mark.parametrize(("name", "table"), TABLES)
def test_nothing_is_covered_or_cut_off(stage, name, table):
    game = load(HOSTS_OWN[name]) if name in HOSTS_OWN else shipped(name)
    players = game.player_counts[0 if table == "smallest" else -1]
    if table == "largest" and len(game.player_counts) == 1:
        pytest.skip("it has one size of table")
    short = {option: 2 for option in ("deals", "max_deals") if option in game.options}
    moments = list(hard_moments(game.with_options(short), players))
    assert len(moments) > 1
    assert faults_in(stage, f"{name}-{players}", moments) == []


@pytest.mark.parametrize(
    ("spoiler", "fault"), [SPOILERS[0], *(pytest.param(*each, marks=pytest.mark.exhaustive) for each in SPOILERS[1:])]
)
def test_a_spoilt_page_is_found_out(stage, spoiler, fault):
    moment = next(hard_moments(shipped("seven-card-stud"), 7, most=0))
    assert faults_in(stage, "whole", [moment], SIZES[:1]) == []
    stage.page.evaluate("(rule) => document.styleSheets[0].insertRule(`:root#spoilt { ${rule} }`)", spoiler)
    stage.page.evaluate("document.documentElement.id = 'spoilt'")
    found = faults_in(stage, "spoilt", [moment], SIZES[:1])
    stage.page.evaluate("document.styleSheets[0].deleteRule(0)")
    assert any(re.search(fault, each) for each in found), found
