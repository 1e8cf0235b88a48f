import textwrap

import pytest

from cardnight.interpreter import load


@pytest.fixture
def rules(tmp_path):
    """Loads a game from the text of its rule file."""

    def loaded(text, **options):
        path = tmp_path / "house.yaml"
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return load(path, options)

    return loaded
