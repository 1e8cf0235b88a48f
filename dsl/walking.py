"""Walks over the typed program."""

from collections.abc import Iterator
from functools import cache
from typing import Any, cast

from .expressions import Definition, Typed
from .program import Advice, Display, Formula, Limits, Phase, Program, Side, Stacks, Win
from .steps import Choice, Line, Procedure, Slot

_BRANCHES = (Typed, Line, Choice, Slot, Phase, Formula, Limits, Stacks, Side, Win, Display, Advice)
_NAMED = (Definition, Procedure)


def children(node: object) -> list[object]:
    """What stands directly in a node: expressions, steps, choices, slots, and the named part that it uses."""
    found: list[object] = []
    waiting: list[object] = [getattr(node, name) for name in _fields(type(node))]
    while waiting:
        value = waiting.pop()
        if isinstance(value, tuple):
            waiting.extend(cast(tuple[object, ...], value))
        elif isinstance(value, _BRANCHES + _NAMED):
            found.append(value)
    return found[::-1]


def walk(*roots: object, follow: bool = True) -> Iterator[object]:
    """Every node in the roots, once, in reading order; with `follow`, in the parts that they use too."""
    seen: set[object] = set()
    waiting = [root for root in reversed(roots) if root is not None]
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            yield node
            waiting.extend(inner for inner in reversed(children(node)) if follow or not isinstance(inner, _NAMED))


def rules_of(program: Program) -> list[object]:
    """The roots of all that decides how a game goes."""
    roots: list[object] = [*program.variables.values(), *program.phases, *program.betting.values()]
    return [*roots, program.stacks, program.win, program.until, program.next_dealer, program.payoff]


def extras_of(program: Program) -> list[object]:
    """The roots of all that looks at a game and has no say in it."""
    advice = [line for lines in program.strategies.values() for line in lines]
    expected = [test for example in program.examples for test in example.expect]
    return [program.worth, *program.display, *program.track.values(), *advice, *expected]


@cache
def _fields(kind: Any) -> tuple[str, ...]:
    return tuple(name for name in kind.__dataclass_fields__ if name not in ("type", "span"))
