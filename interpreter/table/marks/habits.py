"""How the rules use the table's zones, for those of which they do not say how they lie."""

from ....dsl.typed.expressions import Call, Convert, Place, Select
from ....dsl.typed.program import Program
from ....dsl.typed.steps import Choice, Move, Slot
from ....dsl.typed.walk import rules_of, walk


def habits(program: Program) -> dict[str, str]:
    """Cards are put on a `heap`, whose top card matters and not its first. They are picked from a `spread`."""
    nodes = list(walk(*rules_of(program)))
    calls = [node for node in nodes if isinstance(node, Call) and node.name in ("top", "first")]
    top, first = ({_name(call.arguments[0]) for call in calls if call.name == name} for name in ("top", "first"))
    steps = walk(*(node for node in nodes if isinstance(node, Choice)))
    filled = {_name(step.to) for step in steps if isinstance(step, Move)}
    picked = {_name(node.source) for node in nodes if isinstance(node, Slot)}
    found = dict.fromkeys(sorted((top - first) & filled), "heap") | dict.fromkeys(sorted(picked), "spread")
    return {name: habit for name, habit in found.items() if name}


def _name(expr: object) -> str:
    """Of the table's open zone whose cards these are; empty if there is none."""
    if isinstance(expr, Convert | Select):
        return _name(expr.value if isinstance(expr, Convert) else expr.source)
    is_open = isinstance(expr, Place) and expr.owner is None and expr.zone.sight == "public" and not expr.zone.piles
    return expr.zone.name if is_open and isinstance(expr, Place) else ""
