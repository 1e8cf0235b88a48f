"""Finds the zones that have been shown whole, and are still all face up, by the time each step is reached."""

from typing import cast

from ..typed import steps as typed
from ..typed.expressions import Call, Convert, Group, Place
from ..typed.program import Program
from ..typed.secrecy import Open, player_key
from ..typed.steps import Ask, Step, Steps
from ..typed.walk import walk

Shown = frozenset[Open]


def shown_zones(program: Program) -> dict[Step, Shown]:
    """A step in a procedure has only what was shown in that procedure."""
    found: dict[Step, Shown] = {}
    shown = Shown()
    for phase in program.phases:
        # A deal may end early, so what comes after the win can rely on nothing before it.
        shown = _through(phase.steps, Shown() if phase.after_win else shown, found)
    for node in walk(*program.phases):
        if isinstance(node, typed.Procedure):
            _through(node.steps, Shown(), found)
    return found


def _through(steps: Steps, shown: Shown, found: dict[Step, Shown]) -> Shown:
    for step in steps:
        shown = _after(step, shown, found)
    return shown


def _after(step: Step, shown: Shown, found: dict[Step, Shown]) -> Shown:
    found[step] = shown
    if isinstance(step, typed.If):
        return _through(step.steps, shown, found) & _through(step.otherwise, shown, found)
    # Steps within others may run again and again, so whatever they can cover is covered from the start.
    shown = Shown(zone for zone in shown if not any(_covers(node, zone) for node in walk(step)))
    match step:
        case typed.Act(verb="show", values=(Convert(to="cards", value=Place() as place), None)):
            return shown | {Open(place.zone.name, place.owner and player_key(place.owner))}
        case typed.For(each=each):
            inside = _through(step.steps, shown, found)
            if each.test is None and isinstance(each.source, Call) and each.source.name == "players":
                every = {Open(zone.zone, None) for zone in inside if zone.owner is each.item}
                return shown | {zone for zone in every if not any(_covers(node, zone) for node in walk(step))}
        case typed.Repeat():
            _through(step.steps, shown, found)
        case Ask(who=who):
            players = who.source.items if isinstance(who.source, Group) else ()
            asked = player_key(players[0]) if len(players) == 1 else who.item
            found[step] = shown | {Open(zone.zone, _renamed(zone.owner, asked, who.item)) for zone in shown}
            for choice in step.choices:
                _through(choice.steps, found[step], found)
        case _:
            pass
    return shown


def _covers(node: object, zone: Open) -> bool:
    """Whether the step may leave a card face down in the zone, or make its owner's name mean another player."""
    match node:
        case typed.Deal(face_up=False, to=to) | typed.Move(face_up=False, to=to):
            place = to.type if to.type.is_place else to.type.item
            return zone.zone in (place.words if place.is_place else ("hand",))
        case typed.Act(verb="swap" | "turn" | "shuffle"):
            return True
        case typed.Assign():
            return _renamed(zone.owner, node.target.variable, node) != zone.owner
        case _:
            return False


def _renamed(key: object, old: object, new: object) -> object:
    if key == old:
        return new
    return tuple(_renamed(each, old, new) for each in cast(tuple[object, ...], key)) if isinstance(key, tuple) else key
