"""Whether a card that is picked in a move still lies where it was picked when the rules come to move it."""

from ....dsl.typed import steps as typed
from ....dsl.typed.expressions import Convert, Local, Place
from ....dsl.typed.program import Program
from ....dsl.typed.walk import rules_of, walk


def picks_stay(program: Program) -> bool:
    """If so, a picked card that leaves a zone unseen is none of those that have come there since the choice."""
    choices = [node for node in walk(*rules_of(program)) if isinstance(node, typed.Choice)]
    return all(_after(choice.steps, slot, False) is not None for choice in choices for slot in choice.slots)


def _after(steps: typed.Steps, pick: typed.Slot, has_moved: bool) -> bool | None:
    """Whether the pick may have moved after the steps. None if they may move it when it already has."""
    for step in steps:
        if isinstance(step, typed.If):
            ways = [_after(way, pick, has_moved) for way in (step.steps, step.otherwise)]
        elif isinstance(step, typed.For | typed.Repeat):
            ways = [_after(step.steps, pick, has_moved) and _after(step.steps, pick, True)]
        else:
            nodes = list(walk(step))
            if has_moved and any(_moves(node, pick) for node in nodes):
                return None
            ways = [has_moved, *(_may_move(node, pick) for node in nodes)]
        if None in ways:
            return None
        has_moved = any(ways)
    return has_moved


def _moves(node: object, pick: typed.Slot) -> bool:
    return isinstance(node, typed.Move) and isinstance(node.cards, Local) and node.cards.binding is pick.binding


def _may_move(node: object, pick: typed.Slot) -> bool:
    if not isinstance(node, typed.Deal | typed.Move):
        return isinstance(node, typed.Act) and node.verb == "swap"
    source = node.source if isinstance(node, typed.Deal) else node.cards
    source = source.value if isinstance(source, Convert) else source
    homes = {each.zone.name for each in walk(pick.source) if isinstance(each, Place)}
    return not (homes and isinstance(source, Place)) or source.zone.name in homes
