"""Which of an author's wordings and rulings hold with a table's options."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ..base.cards import write_number
from ..base.english import in_words
from .constants import VARIES, Constants
from .expressions import Definition, Expr, Operation, OptionValue, Typed
from .program import Program, Prose
from .steps import Choice, Line, Procedure
from .walk import children, walk

_COMPARING = ("<", "<=", ">", ">=", "is", "is not")


def settled(program: Program) -> Program:
    """With the cases chosen, and without what was written for options that this table does not play."""
    constants = Constants(program.settings)
    wording: dict[str, str] = {}
    rulings: dict[str, tuple[str, ...]] = {}
    for prose in program.prose:
        chosen = (next((text for test, text in cases if not test or constants.of(test) is True), None)
                  for cases in prose.lines)  # fmt: skip
        texts = tuple(text for text in chosen if text is not None)
        if not texts or outdating(program, prose):
            continue
        if prose.kind == "wording":
            wording[prose.name] = " ".join(filter(None, texts))
        else:
            rulings[prose.name] = tuple(filter(None, texts))
    return replace(program, wording=wording, rulings=rulings)


def outdating(program: Program, prose: Prose) -> list[str]:
    """The options that can make it untrue, and that have been changed since it was written."""
    changed = {name for name, value in prose.written_for.items() if program.settings[name] != value}
    return [name for name in unheeded(program, prose) if name in changed] if changed else []


def unheeded(program: Program, prose: Prose) -> list[str]:
    """The options that change the part, and that the words do not follow."""
    if prose.always:
        return []
    cases = [case for line in prose.lines for case in line]
    text = " ".join(text for _, text in cases).lower()
    heeded = {node.name for node in walk(*(test for test, _ in cases)) if isinstance(node, OptionValue)}
    nodes, constants = list(_within(program, prose)), Constants(program.settings)
    tests = [node for node in nodes if isinstance(node, Operation) and node.operator in _COMPARING]
    fixed = walk(*(test for test in tests if constants.of(test) is not VARIES))
    switches = {node.name for node in fixed if isinstance(node, OptionValue)}
    used = {prose.name, *(node.name for node in nodes if isinstance(node, OptionValue))}
    words = set(re.findall(r"\w+(?:\.\d+)?", text))

    def can_belie(name: str) -> bool:
        type, usual = program.options[name].type, prose.written_for.get(name)
        if f"{{{name}}}" in text:
            return type.maybe or name in switches
        if name not in used:
            return False
        is_spelt = isinstance(usual, int | Fraction) and usual and {write_number(usual), in_words(usual)} & words
        return type.kind != "number" or name in switches or bool(is_spelt)

    return [name for name in program.options if name not in heeded and can_belie(name)]


def is_stale(program: Program, prose: Prose) -> bool:
    """Whether a variant has changed something within the part since its wording was written."""
    files = list(program.bundle.files)
    later = files[: files.index(prose.span.source.name)]
    if not later or prose.kind == "rulings" or prose.name in ("teams", "deck", "stacks", "payoff", "next dealer"):
        return False
    nodes = set(walk(*parts_named(program, prose.name)))
    # A sentence about trumps, say, holds however the game chooses the suit.
    choosing = (node for node in nodes if isinstance(node, Definition) and node.name != prose.name)
    nodes -= set(walk(*(each for each in choosing if each.body.type.kind in ("suit", "rank", "none"))))
    return any(isinstance(node, Typed | Line | Choice) and node.span.source.name in later for node in nodes)


def parts_named(program: Program, name: str) -> list[object]:
    """What a wording or a ruling of this name speaks of."""
    settings: dict[str, list[object]] = {
        "win": [program.win], "until": [program.until], "payoff": [program.payoff], "stacks": [program.stacks],
        "next dealer": [program.next_dealer], "betting": [*program.betting.values()], "teams": [program.grouping],
        "deck": [*_deck_settings(program)],
    }  # fmt: skip
    parts = [part for part in (*program.phases, *program.procedures, *program.definitions) if part.name == name]
    choices = [node for node in walk(*program.phases) if isinstance(node, Choice) and node.word == name]
    entries = program.tables[name].entries.values() if name in program.tables else ()
    found = [*(parts or choices or settings.get(name, ())), *(value for values in entries for value in values)]
    return [each for each in found if each]


def _deck_settings(program: Program) -> Iterator[Expr | None]:
    for part in program.deck.parts:
        yield from (part.copies, part.jokers, *part.by_rank.values(), *part.singles.values())
        yield from (test for test, _ in (*part.ranks, *part.suits, *part.without))


def _within(program: Program, prose: Prose) -> Iterator[object]:
    """A wording stands for all that its part uses, and a ruling for its part's own steps.

    Neither stands for a definition that has sentences of its own.
    """
    own = {each.name for each in program.prose if each.name != prose.name and each.is_sentences}
    waiting, seen = parts_named(program, prose.name), set[object]()
    while waiting:
        yield (node := waiting.pop())
        for inner in children(node):
            is_apart = isinstance(inner, Definition) and inner.name in own
            if not (inner in seen or is_apart or (isinstance(inner, Procedure) and prose.kind == "rulings")):
                seen.add(inner)
                waiting.append(inner)
