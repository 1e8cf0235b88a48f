"""Walks over the typed program."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, cast

from .expressions import Definition, Typed
from .program import Advice, Display, Formula, Limits, Phase, Program, Side, Stacks, Win
from .steps import Choice, Line, Procedure, Slot, Speech

_BRANCHES = (Typed, Line, Choice, Slot, Speech, Phase, Formula, Limits, Stacks, Side, Win, Display, Advice)
_NAMED = (Definition, Procedure)


@lru_cache(maxsize=1 << 15)  # every pass asks again, and nodes never change
def children(node: object) -> tuple[object, ...]:
    """What stands directly in a node: expressions, steps, choices, slots, and the named part that it uses."""
    found: list[object] = []
    waiting: list[object] = [getattr(node, name) for name in _fields(type(node))]
    while waiting:
        value = waiting.pop()
        if isinstance(value, tuple):
            waiting.extend(cast(tuple[object, ...], value))
        elif isinstance(value, _BRANCHES + _NAMED):
            found.append(value)
    return tuple(reversed(found))


def walk(*roots: object, follow: bool = True) -> Iterator[object]:
    """Every node in the roots, once, in reading order; with `follow`, in the parts that they use too."""
    seen: set[object] = set()
    waiting = [root for root in reversed(roots) if root is not None]
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            yield node
            inner = children(node)[::-1]
            waiting += inner if follow else [each for each in inner if not isinstance(each, _NAMED)]


def rules_of(program: Program) -> list[object]:
    """The roots of all that decides how a game goes."""
    roots: list[object] = [*program.variables.values(), *program.phases, *program.betting.values()]
    return [*roots, program.stacks, program.win, program.until, program.next_dealer, program.payoff]


def extras_of(program: Program) -> list[object]:
    """The roots of all that looks at a game and has no say in it."""
    advice = [line for lines in program.strategies.values() for line in lines]
    expected = [test for example in program.examples for test in example.expect]
    return [program.grouping, program.worth, *program.display, *program.track.values(), *advice, *expected]


@cache
def _fields(kind: Any) -> tuple[str, ...]:
    return tuple(name for name in kind.__dataclass_fields__ if name not in ("type", "span"))


class Marks:
    """Which things are found within each node, as bits. Each node is visited once, however many others use it."""

    def __init__(self, own: Callable[[object], Iterable[object]], bits: dict[object, int] | None = None) -> None:
        self._own, self._bits = own, {} if bits is None else bits
        self._found: dict[object, int] = {}

    def named(self, things: Iterable[object]) -> int:
        return sum({self._bits.setdefault(thing, 1 << len(self._bits)) for thing in things})

    def within(self, *nodes: object) -> int:
        marks = 0
        for node in nodes:
            if node not in self._found:
                self._found[node] = self.named(self._own(node)) | self.within(*children(node))
            marks |= self._found[node]
        return marks
