import textwrap

import pytest
from sheet_reading import words

from cardnight.dsl.sheet import rule_sheet
from cardnight.interpreter import load


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "game.yaml").write_text(textwrap.dedent(text), encoding="utf-8")
        return load(tmp_path / "game.yaml").program

    return write


@pytest.fixture
def told(written):
    """The sheet of a game with these steps, and whatever else is given."""

    def tell(steps, rest=""):
        steps = textwrap.indent(textwrap.dedent(steps), "    ")
        return words(rule_sheet(written(f"name: Test\nplayers: 4\n{textwrap.dedent(rest)}\nphases:\n  play:\n{steps}")))

    return tell
