"""Finds what a choice has made so, for as long as it stays so: who has knocked, which hand is doubled.

These are names that only an open choice ever sets, so they tell nothing that the table did not hear.
"""

from collections.abc import Iterator
from typing import TypedDict

from ....dsl.base.source import Span
from ....dsl.library.types import TRUTH
from ....dsl.typed.expressions import Chose, Constant, Convert, Expr, Local, Variable, VariableValue
from ....dsl.typed.program import Program
from ....dsl.typed.steps import Ask, Assign, Bet, Choice
from ....dsl.typed.walk import rules_of, walk
from ...engine.runtime.core import Core
from ...engine.runtime.executable import Code
from .known import Known


class Tag(TypedDict):
    """On a seat, on a pile, or else on the table. `words` are the choices that it stands for."""

    name: str
    seat: int | None
    zone: int | None
    words: list[str]


class Standing:
    def __init__(self, code: Code) -> None:
        program = code.program
        nodes = list(walk(*rules_of(program)))
        offers = [(ask, each) for ask in nodes if isinstance(ask, Ask) and not ask.secretly for each in ask.choices]
        claims = {step: choice.word for ask, choice in offers for step in _claims(ask, choice)}
        others = (node for node in nodes if isinstance(node, Assign) and node not in claims)
        # Of a name that `display` speaks of, the author has said how it is to be shown.
        barred = {step.target.variable for step in others if not _is_blank(step.value)} | _read(*program.display)
        self._names: dict[Variable, list[str]] = {}
        for step, word in claims.items():
            name = step.target.variable
            is_open = name not in barred and code.slots[name][0] not in code.secret_slots
            if name.each_deal and is_open and _is_blank(program.variables[name].value):
                self._names.setdefault(name, []).append(word)
        # A choice with no steps counts only because the rules ask later who made it.
        asked = _read(*rules_of(program))
        self._answers = {
            choice.word: ask.who.item
            for ask, choice in offers
            if choice.word in asked and not choice.steps and not choice.slots
        }
        self._tests = {
            word: Chose(TRUTH, who.span, Local(who.type, who.span, who), word) for word, who in self._answers.items()
        }
        self._alive = _alive(program) if self._names or self._answers else {}

    def tags(self, known: Known) -> list[Tag]:
        if not self._names and not self._answers:
            return []
        core, found = known.core, list[Tag]()
        pause = core.code.pauses.get(core.pc)
        alive = self._alive.get(pause.span) if pause else None
        for name, words in self._names.items():
            places = _places(core, name) if alive is None or name in alive else []
            found += [Tag(name=name.name, seat=seat, zone=zone, words=words) for seat, zone in places]
        for word, who in self._answers.items():
            seats = core.players if alive is None or word in alive else ()
            chose = (seat for seat in seats if known.value(self._tests[word], (who, seat)))
            found += [Tag(name=word, seat=seat, zone=None, words=[word]) for seat in chose]
        return found


def _places(core: Core, name: Variable) -> list[tuple[int | None, int | None]]:
    """The seats and zones for which it holds."""
    values = [core.v[slot] for slot in core.code.slots[name]]
    if name.owner == "pile":
        return [(None, zone) for zone, cards in enumerate(core.z) if cards and values[zone]]
    if name.owner != "table":
        return [(seat, None) for seat in range(core.n) if values[seat % len(values)]]
    if name.type.kind == "player":
        return [(value, None) for value in values if value is not None]
    return [(None, None) for value in values if value]


def _read(*roots: object) -> set[Variable | str]:
    """The names that are spoken of, and the words after `chose`."""
    found = (node for node in walk(*roots) if isinstance(node, VariableValue | Chose))
    return {node.word if isinstance(node, Chose) else node.variable for node in found}


def _alive(program: Program) -> dict[Span, set[Variable | str]]:
    """For each question, what its own phase and the rest of the deal still speak of."""
    found: dict[Span, set[Variable | str]] = {}
    later = _read(program.win, program.until, program.next_dealer, program.payoff)
    for phase in sorted(program.phases, key=lambda phase: phase.after_win)[::-1]:
        later = later | _read(phase)
        found |= {node.span: later for node in walk(phase) if isinstance(node, Ask | Bet)}
    return found


def _claims(ask: Ask, choice: Choice) -> Iterator[Assign]:
    """The choice's own steps that set a name to the chooser, or to yes."""
    for step in choice.steps:
        if isinstance(step, Assign) and step.verb == "set":
            value, is_tables = _bare(step.value), step.target.variable.owner == "table"
            is_chooser = isinstance(value, Local) and value.binding is ask.who.item
            is_yes = isinstance(value, Constant) and value.value is True
            if (is_chooser or (is_yes and not choice.slots)) if is_tables else is_yes:
                yield step


def _bare(expr: Expr) -> Expr:
    return _bare(expr.value) if isinstance(expr, Convert) else expr


def _is_blank(expr: Expr) -> bool:
    return isinstance(value := _bare(expr), Constant) and (value.value is None or value.value is False)
