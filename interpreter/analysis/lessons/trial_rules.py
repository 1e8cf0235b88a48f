"""A game with one more strategy, which is written here as its author would write it and checked as theirs is."""

import json
from collections.abc import Sequence

from ....dsl.base.bundle import Bundle
from ....dsl.compiler import compile_file
from ....dsl.loader.finder import BundleFinder
from ....dsl.typed.program import Advice
from ...engine.play.game import Game

STRATEGY = "advice"
_FILE = "<advice>"
_HEAD = f"extends: game\nstrategies:\n  {STRATEGY}:\n"


def with_lines(game: Game, lines: Sequence[str]) -> tuple[Game, dict[str, list[Advice]]] | None:
    """The lines that `check` refuses are left out. The others come with their meaning for each choice of their word."""
    bundle, first = game.program.bundle, _HEAD.count("\n") + 1
    while lines:
        text = _HEAD + "".join(f"    - {json.dumps(line, ensure_ascii=False)}\n" for line in lines)
        files = Bundle({_FILE: text, **bundle.files}, {_FILE: {"extends game": bundle.root}, **bundle.links})
        compiled = compile_file(_FILE, BundleFinder(files))
        refused = {each.span.line - first for each in compiled.diagnostics if each.span.source.name == _FILE}
        if compiled.program and not refused:
            variant = Game(compiled.program).with_options(game.packed()["options"])
            found: dict[str, list[Advice]] = {}
            for advice in variant.program.strategies[STRATEGY]:
                found.setdefault(lines[advice.span.line - first], []).append(advice)
            return variant, found
        if refused.isdisjoint(range(len(lines))):
            break
        lines = list[str](line for number, line in enumerate(lines) if number not in refused)
    return None
