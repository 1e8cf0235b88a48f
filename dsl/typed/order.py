"""Finds the zones in which it matters how the cards lie. In any other, they are as good as a set.

Order passes from a zone into the lists that are made of it, and with several cards that move at once into another
zone. It matters where a card is taken by its place, or a list is gone through or told. The answer errs towards that.
"""

from collections import defaultdict
from collections.abc import Iterable

from ..library.types import CARDS
from . import steps as typed
from .expressions import Best, Call, Convert, Expr, Local, Operation, Over, Select, Typed, Use, VariableValue
from .program import Phase, Program, Side, lasts
from .steps import Choice, Procedure, Steps
from .walk import children, rules_of, walk

_BY_PLACE = ("first", "top", "item", "position")


def ordered_zones(program: Program) -> frozenset[str]:
    return frozenset(each for each in _Flow(program).reached() if isinstance(each, str))


class _Flow:
    """A graph of zones (by name), names and expressions. Each has those from which it takes its order."""

    def __init__(self, program: Program) -> None:
        self._read: list[object] = ["deck"]
        self._from: defaultdict[object, list[object]] = defaultdict(list)
        self._shuffled: set[typed.Move] = set()
        for node in walk(*rules_of(program), program.worth, *program.display):
            if isinstance(node, Phase | Procedure | Choice | typed.If | typed.For | typed.Repeat):
                self._find_shuffled(node.steps, frozenset())
                self._find_shuffled(node.otherwise if isinstance(node, typed.If) else (), frozenset())
            self._note(node)
        for variable, start in program.variables.items():
            self._from[variable].append(start.value)
            self._read += [variable for each in program.display if each.name == variable.name]
        if lasts(program, program.zones["deck"]):
            self._read += program.zones  # They are put under the deck as they lie.

    def reached(self) -> set[object]:
        found, waiting = set[object](), list(self._read)
        while waiting:
            node = waiting.pop()
            if node not in found and not (isinstance(node, Typed) and not node.type.holds("list")):
                found.add(node)
                waiting += self._from[node]
        return found

    def _find_shuffled(self, steps: Steps, zones: frozenset[str]) -> frozenset[str]:
        """Notes the moves to a zone that is shuffled before anything else happens. `zones` are so after the steps."""
        for step in reversed(steps):
            match step:
                case typed.Act(verb="shuffle", values=(zone,)) if zone and len(zone.type.words) == 1:
                    zones |= zone.type.words
                case typed.Move() if zones.issuperset(_zones(step.to)) and not _takes_by_place(step.cards, zones):
                    self._shuffled.add(step)
                case typed.For():
                    zones &= self._find_shuffled(step.steps, zones)
                case _:
                    zones = frozenset()
        return zones

    def _note(self, node: object) -> None:
        match node:
            case typed.Deal():
                self._read += _zones(node.source)
            case typed.Move() if node not in self._shuffled:
                self._feed(_zones(node.to), node.cards)
            case typed.Act(verb="swap", values=(one, other)) if one and other:
                self._feed(_lying(one), other)
                self._feed(_lying(other), one)
            case typed.Slot():
                self._feed([node.binding], node.source)
                self._read += _zones(node.by_place) if node.by_place else ()
            case typed.Let():
                self._feed([node.binding], node.value)
            case typed.Assign():
                self._feed([node.target.variable], node.value)
            case typed.Do():
                for name, value in node.given:
                    self._feed([name], value)
            case typed.For(each=value) | typed.Announce(value=value) | typed.Speech(value=value):
                self._read.append(value)
            case Side():
                self._read.append((node.told or node.score).value)
            case Typed():
                self._note_value(node)
            case _:
                pass

    def _note_value(self, node: Typed) -> None:
        made_of = self._from[node]
        match node:
            case Convert(to="cards"):
                made_of += _zones(node.value)
            case Local(binding=name) | VariableValue(variable=name):
                made_of.append(name)
            case Use():
                made_of.append(node.definition.body)
                for name, value in zip(node.definition.parameters, node.arguments, strict=True):
                    self._feed([name], value)
            case Select() | Best() | Over():
                self._feed([node, node.item], node.source)
                made_of += [node.value] if isinstance(node, Over) else []
                self._read += [node.source] if isinstance(node, Select) and node.start else []
            case Call(arguments=(source, *_)) if node.name in _BY_PLACE:
                self._read.append(source)
            case Call(name="sorted") if node.type != CARDS:  # Cards of one rank stay in their order.
                pass
            case Operation(operator="without"):
                made_of.append(node.operands[0])
            case _:
                made_of += children(node)

    def _feed(self, takers: Iterable[object], value: Expr | None) -> None:
        for taker in takers:
            self._from[taker] += [value] if value else []


def _zones(place: Expr) -> Iterable[str]:
    """A player stands for their hand."""
    return place.type.words or ("hand",)


def _lying(cards: Expr) -> list[str]:
    """Where the cards may lie. Those that are only named are most likely in a hand."""
    zones = [zone for node in walk(cards) if isinstance(node, Convert) for zone in node.value.type.words]
    return zones or ["hand"]


def _takes_by_place(cards: Expr, zones: frozenset[str]) -> bool:
    by_place = (node for node in walk(cards) if isinstance(node, Call) and node.name in _BY_PLACE)
    return any(not zones.isdisjoint(_lying(node)) for node in by_place)
