"""Works out from the typed program what a win rule reads, so that `judge` asks for that and no more."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...dsl.library.types import Type
from ...dsl.typed.constants import VARIES, Constants
from ...dsl.typed.expressions import Call, Cases, Chose, Convert, Expr, Operation, Place, Variable, VariableValue, Zone
from ...dsl.typed.program import Program
from ...dsl.typed.steps import Assign, Award, Charge, Choice, Deal, EndDeal, If, Line, Move, Pay
from ...dsl.typed.walk import children, walk

# Built-ins whose value comes from how the deal went.
_OF_THE_PAST = ("deal_number", "stack", "net", "played_by")


@dataclass(frozen=True)
class Reads:
    """`zones` and `names` are what must be given. `assumed` cannot be, and is taken as at the start of a game.

    Of the zones, those that are `spare` may be left empty. With `by_order`, it matters which card came first.
    `beside` are the steps that pay the pot out, or pay for the win, apart from the win rule.
    """

    zones: list[Zone]
    spare: list[Zone]
    by_order: bool
    names: list[Variable]
    assumed: list[str]
    beside: list[Line]
    has_pot: bool


def reads_of(program: Program) -> Reads:
    constants, win = Constants(program.settings), program.win
    roots = [win.among, win.declare, *win.sides] if win else []
    read = list(_live(roots, constants))
    before = list(_live([phase for phase in program.phases if not phase.after_win], constants))
    after = list(_live([phase for phase in program.phases if phase.after_win], constants))
    steps = before + after
    filled = {
        "hand",
        "deck",
        *(name for step in steps if isinstance(step, Deal | Move) for name in _zones(step.to.type)),
    }
    changed = {step.target.variable for step in steps if isinstance(step, Assign)}
    zones = [node.zone for node in read if isinstance(node, Place) and node.zone.name in filled]
    names = [
        node.variable
        for node in read
        if isinstance(node, VariableValue)
        and (node.variable in changed or constants.of(program.variables[node.variable].value) is VARIES)
    ]
    assumed = [node.name for node in read if isinstance(node, Call) and node.name in _OF_THE_PAST]
    assumed += [f"chose {node.word}" for node in read if isinstance(node, Chose)]
    assumed += [zone.name for zone in zones if zone.name == "deck"]
    assumed += [name.name for name in names if not _can_be_given(name)]
    beside: list[Line] = [
        step for step in before if isinstance(step, Award) or (isinstance(step, EndDeal) and step.winners)
    ]
    beside += [step for step in after if isinstance(step, Award | Charge | Pay)]
    return Reads(
        [zone for zone in dict.fromkeys(zones) if zone.name != "deck"],
        [zone for zone in dict.fromkeys(zones) if _goes_with_hand(zone, read) or _is_a_last_resort(zone, steps)],
        any(
            isinstance(node, Call) and node.name in ("first", "top", "item") and _zone_of(node.arguments[0]) == "hand"
            for node in read
        ),
        [name for name in dict.fromkeys(names) if _can_be_given(name)],
        list(dict.fromkeys(assumed)),
        list({step.span: step for step in beside}.values()),
        bool(program.betting) or any(isinstance(step, Charge) for step in steps),
    )


def _zone_of(expr: Expr) -> str:
    place = expr.value if isinstance(expr, Convert) else expr
    return place.zone.name if isinstance(place, Place) else ""


def _goes_with_hand(zone: Zone, read: list[object]) -> bool:
    """A player's zone that is only ever read as in `hand + row` can as well be given within the hand."""
    joins = [node for node in read if isinstance(node, Operation) and node.operator == "join"]
    joined = sum({_zone_of(each) for each in node.operands} == {"hand", zone.name} for node in joins)
    return zone.per_player and joined == sum(isinstance(node, Place) and node.zone is zone for node in read)


def _is_a_last_resort(zone: Zone, steps: list[object]) -> bool:
    """Whether a zone of the table's gets cards only by a test of how far the deck will go."""
    tests = [step for step in steps if isinstance(step, If) and _counts_deck(step.test)]
    guarded = set(walk(*tests, follow=False))
    filling = [step for step in steps if isinstance(step, Deal | Move) and zone.name in _zones(step.to.type)]
    return not zone.per_player and all(step in guarded for step in filling)


def _counts_deck(test: Expr) -> bool:
    calls = (node for node in walk(test) if isinstance(node, Call))
    return any(node.name == "count" and _zone_of(node.arguments[0]) == "deck" for node in calls)


def _can_be_given(name: Variable) -> bool:
    kind = name.type.item.kind if name.type.kind == "list" else name.type.kind
    return name.owner != "pile" and kind in ("number", "truth", "card", "rank", "suit", "player", "word")


def _zones(type: Type) -> frozenset[str]:
    return type.words | type.item.words


def _live(roots: Iterable[object], constants: Constants) -> Iterator[object]:
    """Every node in the roots and in the parts that they use, but for branches that the options rule out."""
    seen: set[object] = set()
    waiting = [root for root in roots if root is not None][::-1]
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            yield node
            waiting += _open_branches(node, constants)[::-1]


def _open_branches(node: object, constants: Constants) -> list[object]:
    match node:
        case If() if (holds := _known(node.test, constants)) is not None:
            return list(node.steps if holds else node.otherwise)
        case Choice() if node.test and _known(node.test, constants) is False:
            return []
        case Operation(operator="and" | "or") if _known(node, constants) is not None:
            return []
        case Cases():
            found: list[object] = []
            for test, value in node.cases:
                holds = _known(test, constants)
                if holds:
                    return [*found, value]
                found += [test, value] if holds is None else []
            return [*found, node.otherwise]
        case _:
            return list(children(node))


def _known(test: Expr, constants: Constants) -> bool | None:
    """Whether a condition holds, if the options alone decide that."""
    if isinstance(test, Operation) and test.operator in ("and", "or"):
        decisive = test.operator == "or"
        if any(_known(operand, constants) is decisive for operand in test.operands):
            return decisive
    value = constants.of(test)
    return value if isinstance(value, bool) else None
