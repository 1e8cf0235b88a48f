"""Every game at its smallest and largest table, on small phones: nothing that matters is covered or cut off.

With CARDNIGHT_PICTURES set to a folder, each scene is saved there, to be looked at.
"""

import os
import re
from pathlib import Path

import pytest
from browsing import new_page
from serving import serving
from shipped import GAMES, shipped
from staging import Stage, hard_moments

from cardnight.interpreter import load

TESTS = Path(__file__).parents[2]
IN_SIGHT = (TESTS / "table" / "in_sight.js").read_text(encoding="utf-8").partition("\n")[2].rstrip(";\n")
SIZES = [(360, 640), (375, 553), (640, 360)]
OPENERS = ".controls .button:not(.move)"
PICTURES = os.environ.get("CARDNIGHT_PICTURES")
HOSTS_OWN = {path.stem: path for path in sorted(TESTS.glob("docs/games/*.yaml"))}
QUICK = {("seven-card-stud", "largest"), ("go-fish", "largest"), ("oh-hell", "smallest")}
TABLES = [
    pytest.param(name, table, marks=[] if (name, table) in QUICK else pytest.mark.exhaustive)
    for name in (*GAMES, *HOSTS_OWN)
    for table in ("smallest", "largest")
]


@pytest.fixture(scope="module")
def stage(browser, tmp_path_factory):
    complaints = []
    with serving(tmp_path_factory.mktemp("data")) as site:
        page = new_page(browser, {"width": 360, "height": 640}, complaints, 1 if PICTURES else 0.25)
        yield Stage(site, page)
        page.context.close()
    assert complaints == []


def faults_in(stage, name, moments, sizes=SIZES):
    found = []
    for width, height in sizes:
        stage.page.set_viewport_size({"width": width, "height": height})
        stage.page.wait_for_function(f"innerWidth === {width} && innerHeight === {height}", polling=10)
        for number, moment in enumerate(moments):
            stage.show(*moment)
            scene = f"{name}-{number}-{width}x{height}"
            faults = stage.page.evaluate(IN_SIGHT)
            if PICTURES:
                stage.page.screenshot(path=Path(PICTURES, f"{scene}.png"))
            # Each further choice opens fields of its own.
            for key in stage.page.eval_on_selector_all(OPENERS, "(all) => all.map((each) => each.dataset.key)"):
                stage.page.eval_on_selector(f'[data-key="{key}"]', "(opener) => opener.click()")
                faults += stage.page.evaluate(IN_SIGHT)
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
    ("spoiler", "fault"),
    [
        (".mine .slot { margin-right: -45px }", "the card .* is hidden by"),
        (".name { max-width: 30px; overflow: hidden; white-space: nowrap }", 'name.* "Alexandra.* is hidden by'),
        (".dock { max-height: 50px !important; min-height: 0 !important }", "button.* is (off the screen|hidden)"),
        (".caption { margin-top: -150px; position: relative }", "is hidden by caption|is hidden by null"),
        (".middle { min-height: 500px }", "must be scrolled"),
    ],
)
def test_a_spoilt_page_is_found_out(stage, spoiler, fault):
    moment = next(hard_moments(shipped("seven-card-stud"), 7, most=0))
    assert faults_in(stage, "whole", [moment], SIZES[:1]) == []
    stage.page.evaluate("(rule) => document.styleSheets[0].insertRule(`:root#spoilt { ${rule} }`)", spoiler)
    stage.page.evaluate("document.documentElement.id = 'spoilt'")
    found = faults_in(stage, "spoilt", [moment], SIZES[:1])
    stage.page.evaluate("document.styleSheets[0].deleteRule(0)")
    assert any(re.search(fault, each) for each in found), found
