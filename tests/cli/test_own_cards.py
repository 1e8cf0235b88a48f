"""A game with cards of its own, through the author's tools."""

import re
from pathlib import Path

import pytest
from in_process import cardnight

from cardnight.interpreter import load
from cardnight.interpreter.engine.play.log import Recorder, replay

GAMES = Path(__file__).parents[1] / "language" / "cards"
FILES = [str(GAMES / name) for name in ("parents/dawn.yaml", "variant_of_parts.yaml", "deck_by_options.yaml")]


def cards_of(file):
    program = load(str(file)).program
    names = program.deck.names
    return [(short, names.spoken(short), names.drawn(short)) for short in program.deck.faces]


@pytest.mark.parametrize("file", FILES)
def test_a_flat_file_has_the_same_cards(file, tmp_path):
    (tmp_path / "flat.yaml").write_text(cardnight("explain", file, "--flat").out, encoding="utf-8")
    assert cards_of(tmp_path / "flat.yaml") == cards_of(file)


@pytest.mark.parametrize("file", FILES)
def test_a_child_with_every_line_uncommented_has_the_same_cards(file, tmp_path):
    child = tmp_path / "child.yaml"
    assert cardnight("new", str(child), "--from", file).code == 0
    child.write_text(re.sub(r"(?m)^( *)# ", r"\1", child.read_text(encoding="utf-8")), encoding="utf-8")
    assert cards_of(child) == cards_of(file)


def test_the_sheet_tells_the_pack_and_a_table_of_words():
    sheet = " ".join(cardnight("explain", FILES[0]).out.split())
    assert "Use these 14 cards: - In each of suns and moons, the 1 to 5 and eclipse. - Two comets." in sheet
    assert "Eclipses “Glum” Other suns “Glad” Any other “Calm”" in sheet


def test_judge_takes_the_packs_own_cards():
    told = cardnight("judge", str(GAMES / "eight_kinds.yaml"), "look", "Mayor", "--pot", "2").out
    assert "Hand 2 takes the pot of 2 with a mayor" in told


def test_a_replay_of_a_pack_with_copies_has_the_same_future(tmp_path):
    steps = "[deal 12 to each player, {ask dealer: {go: [shuffle dealer.hand]}}]"
    (tmp_path / "twins.yaml").write_text(f"players: 2\ndeck: {{ranks: K A, copies: 3}}\nphases: {{play: {steps}}}\n")
    state = load(str(tmp_path / "twins.yaml")).start(2, seed=5)
    resumed = replay(Recorder(state).text()).state
    for each in (state, resumed):
        each.play(1, "go")
    assert resumed.view(1) == state.view(1)
