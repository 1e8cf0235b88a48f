"""Finds what has been shown by the time each step is reached: whole zones, top cards, and cards that have a name."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import cast

from ..typed import steps as typed
from ..typed.expressions import Binding, Call, Convert, Expr, Group, Local, Select, Variable, VariableValue
from ..typed.program import Program
from ..typed.secrecy import Mine, Open, face_up_if, is_laid_open, lying_open, opens, player_key
from ..typed.steps import Ask, Procedure, Step, Steps
from ..typed.walk import Marks, walk

_ANY = object()  # zone
_SOON = 4  # steps, within which a card that is given a name is looked for face up
_MOST_CALLS = 2000  # that are followed anew; far beyond any real game


def shown_zones(program: Program) -> dict[Step, Mine]:
    """A step of a procedure has what is shown at every call of it."""
    flow, shown = _Flow(program), Mine()
    for phase in program.phases:
        # A deal may end early, so what comes after the win can rely on nothing before it.
        shown = flow.through(phase.steps, Mine() if phase.after_win else shown)
    if flow.calls > _MOST_CALLS:
        inner = walk(*(node for node in walk(*program.phases) if isinstance(node, Procedure)))
        return flow.found | {cast(Step, step): Mine() for step in inner if isinstance(step, typed.Line)}
    return flow.found


class _Flow:
    def __init__(self, program: Program) -> None:
        self._zones, self.calls = program.zones, 0
        self.found: dict[Step, Mine] = {}
        self._called: dict[Procedure, tuple[Mine, Mine]] = {}  # what is shown before and after each
        slots = (node for node in walk(*program.phases) if isinstance(node, typed.Slot))
        self._sources = {slot.binding: slot.by_place or slot.source for slot in slots}
        self._covers = Marks(self._covered_by)

    def through(self, steps: Steps, shown: Mine) -> Mine:
        for at, step in enumerate(steps):
            self.found[step] = shown
            match step:
                case (
                    typed.Let(binding=name) | typed.Assign(verb="set", target=VariableValue(variable=name, owner=None))
                ) if step.value.type.holds("card") and is_laid_open(self._zones, _plain_after(steps, at), name):
                    self.found[step] |= {name}
                    shown = shown | {name} if isinstance(name, Binding) else shown
                case _:
                    pass
            shown = self._after(step, shown)
        return shown

    def _after(self, step: Step, before: Mine) -> Mine:
        if isinstance(step, typed.If):
            return self.through(step.steps, before | face_up_if(step.test)) & self.through(step.otherwise, before)
        # Steps within others may run again and again, so whatever they can cover is covered from the start.
        shown = self._uncovered(before, step)
        match step:
            case typed.Act(verb="show", values=(cards, to)) if cards:
                seen = lying_open(cards)
                if to is None:
                    return shown | seen
                return shown | {each._replace(viewer=_only(to)) for each in seen if isinstance(each, Open)}
            case typed.Move(cards=Local(binding=name)) if opens(self._zones, step):
                return shown | {name}
            case typed.For(each=each):
                inside = self.through(step.steps, shown)
                if each.test is None and isinstance(each.source, Call) and each.source.name == "players":
                    own = (zone for zone in inside if isinstance(zone, Open) and zone.owner is each.item)
                    return shown | self._uncovered(Mine(zone._replace(owner=None) for zone in own), step)
            case typed.Repeat():
                self.through(step.steps, shown)
            case typed.Do():
                return shown | self._call(step, before)
            case Ask():
                self._ask(step, before, shown)
            case _:
                pass
        return shown

    def _ask(self, step: Ask, before: Mine, lasting: Mine) -> None:
        """One player chooses before anything is covered, and so do several at once."""
        who = step.who
        is_one = isinstance(who.source, Group) and len(who.source.items) == 1
        names = {_only(who.source): who.item} if is_one else {}
        offered, inside = (
            each | _renamed(each, names) for each in (before if is_one or step.at_once else lasting, lasting)
        )
        inside = offered if is_one else inside
        theirs = {zone._replace(viewer=None) for zone in offered if isinstance(zone, Open) and zone.viewer is who.item}
        self.found[step] = offered | theirs
        for choice in step.choices:
            laid = {slot.binding for slot in choice.slots if is_laid_open(self._zones, choice.steps, slot.binding)}
            self.through(choice.steps, inside | laid)

    def _call(self, step: typed.Do, shown: Mine) -> Mine:
        """Gives what the procedure leaves shown."""
        names = {player_key(value): name for name, value in step.given}
        given = {name for name, value in step.given if isinstance(value, Local) and value.binding in shown}
        start = Mine((*given, *(zone for zone in shown | _renamed(shown, names) if isinstance(zone, Open))))
        earlier, end = self._called.get(step.procedure, (None, Mine()))
        if earlier is None or not earlier <= start:
            self.calls += earlier is not None
            start = start if earlier is None else start & earlier
            end = self.through(step.procedure.steps, start) if self.calls <= _MOST_CALLS else Mine()
            self._called[step.procedure] = start, end
        own = {name for name, _ in step.given}
        left = _renamed(end, {name: key for key, name in names.items()})
        return Mine(zone for zone in left if isinstance(zone, Open) and own.isdisjoint(_names(zone)))

    def _uncovered(self, shown: Mine, step: Step) -> Mine:
        def is_covered(zone: Open) -> bool:
            causes = (_ANY, zone.zone, (zone.zone, zone.is_top), *_names(zone))
            return bool(self._covers.within(step) & self._covers.named(causes))

        return shown - {zone for zone in shown if isinstance(zone, Open) and is_covered(zone)}

    def _covered_by(self, node: object) -> Iterable[object]:
        """The zones where it may leave a card face down, those whose top card it may take, and a name that it sets."""
        match node:
            case typed.Deal(source=cards) | typed.Move(cards=cards):
                return (*(() if node.face_up else _zones_of(node.to)), *((zone, True) for zone in self._homes(cards)))
            case typed.Act(verb="shuffle", values=(place,)) if place:
                return _zones_of(place)
            case typed.Act(verb="swap" | "turn"):
                return (_ANY,)
            case typed.Assign():
                return (node.target.variable,)
            case _:
                return ()

    def _homes(self, cards: Expr) -> Iterable[str]:
        """The zones that these cards may lie in."""
        match cards:
            case Local(binding=name) if source := self._sources.get(name):
                return self._homes(source)
            case Convert(value=inner) | Call(name="top" | "first" | "item", arguments=(inner, *_)):
                return self._homes(inner)
            case Select(source=inner):
                return self._homes(inner)
            case _:
                return _zones_of(cards) if cards.type.is_place else self._zones


def _plain_after(steps: Steps, at: int) -> Steps:
    return tuple(takewhile(lambda step: not isinstance(step, typed.Do), steps[at + 1 : at + 1 + _SOON]))


def _zones_of(place: Expr) -> Iterable[str]:
    """A player stands for their hand."""
    type = place.type.item if place.type.kind == "list" else place.type
    return type.words if type.is_place else ("hand",)


def _only(players: Expr) -> object:
    return player_key(players.items[0] if isinstance(players, Group) and len(players.items) == 1 else players)


def _renamed(shown: Mine, names: Mapping[object, object]) -> Mine:
    def renamed(key: object) -> object:
        if key in names:
            return names[key]
        return tuple(map(renamed, cast(tuple[object, ...], key))) if isinstance(key, tuple) else key

    zones = (zone for zone in shown if isinstance(zone, Open))
    return Mine(zone._replace(owner=renamed(zone.owner), viewer=renamed(zone.viewer)) for zone in zones)


def _names(key: object) -> list[Binding | Variable]:
    """Those in a player's key, or in the keys of a zone."""
    if isinstance(key, tuple):
        return [name for each in cast(tuple[object, ...], key) for name in _names(each)]
    return [key] if isinstance(key, Binding | Variable) else []
