"""Small facts about expressions."""

from dataclasses import fields
from fractions import Fraction
from functools import reduce
from typing import cast

from ...library.builtins import BUILTINS
from ...typed import expressions as typed
from ...typed.expressions import Binding, Call, Cases, Constant, Expr, Local, Operation, Typed
from ...typed.steps import Assign, Procedure, Steps, changes
from ...typed.walk import children, walk


def number(expr: Expr | None) -> int | Fraction | None:
    is_number = isinstance(expr, Constant) and expr.type.kind == "number"
    return expr.value if isinstance(expr, Constant) and is_number and isinstance(expr.value, int | Fraction) else None


def zone_of(expr: Expr | None) -> str:
    """The zone's name, if it is one."""
    return expr.zone.name if isinstance(expr, typed.Place) else ""


def given_to(expr: Expr | None, name: str) -> tuple[Expr, ...]:
    """The arguments, if it is a call of that built-in."""
    return expr.arguments if isinstance(expr, Call) and expr.name == name else ()


def exception(expr: Expr, usual: int) -> tuple[Expr, Expr] | None:
    """The test and the result, if it is the usual number but for one case."""
    return expr.cases[0] if isinstance(expr, Cases) and not expr.cases[1:] and number(expr.otherwise) == usual else None


def flattened(expr: Expr | None, operator: str) -> list[Expr]:
    """The operands of a run of one operator."""
    if isinstance(expr, Operation) and expr.operator == operator:
        return [inner for operand in expr.operands for inner in flattened(operand, operator)]
    return [expr] if expr else []


def conjunction(tests: list[Expr]) -> Expr | None:
    return reduce(lambda one, other: Operation(one.type, one.span, "and", (one, other)), tests) if tests else None


def sole(who: Expr) -> Expr | None:
    """The one player, if the list is only ever of one."""
    if isinstance(who, typed.Select) and who.test is None:
        return sole(who.source)
    if isinstance(who, typed.Group) and len(who.items) == 1:
        return who.items[0]
    return who if who.type.kind == "player" else None


def holds_at_once(test: Expr) -> bool:
    """Whether it is sure to hold in the first deal."""
    if isinstance(test, Operation) and test.operator in ("is", ">="):
        return getattr(test.operands[0], "name", "") == "deal_number" and number(test.operands[1]) == 1
    return isinstance(test, Constant) and test.value is True


def is_item(expr: Expr, item: Binding | None) -> bool:
    return isinstance(expr, Local) and expr.binding is item


def size(node: object, most: int = 100) -> int:
    """How many nodes it would take to write out, counted no further than `most`."""
    count, waiting = 0, [node]
    while waiting and count < most:
        count += 1
        waiting += [inner for inner in children(waiting.pop()) if not isinstance(inner, typed.Definition | Procedure)]
    return count


def same(one: object, other: object) -> bool:
    """Whether two expressions say the same thing."""
    if isinstance(one, tuple) and isinstance(other, tuple):
        ones, others = cast(tuple[object, ...], one), cast(tuple[object, ...], other)
        return len(ones) == len(others) and all(map(same, ones, others))
    if isinstance(one, Typed) and type(one) is type(other):
        names = (field.name for field in fields(one) if field.name not in ("type", "span"))
        return all(same(getattr(one, name), getattr(other, name)) for name in names)
    return one == other


def mentions(node: object, binding: Binding) -> int:
    return sum(isinstance(inner, Local) and inner.binding is binding for inner in walk(node, follow=False))


def outlasts(value: Expr, steps: Steps) -> bool:
    """Whether the steps are sure to leave the value as it is."""
    done = list(walk(*steps))
    changed: set[object] = {aspect for node in done for aspect in changes(node)}
    changed |= {node.target.variable for node in done if isinstance(node, Assign)}
    return not any(changed.intersection(_reads(node)) for node in walk(value))


def _reads(node: object) -> tuple[object, ...]:
    if isinstance(node, typed.VariableValue | Call):
        return BUILTINS[node.name].reads if isinstance(node, Call) else (node.variable,)
    return ("cards", "places") if isinstance(node, typed.Place) else ("choices",) * isinstance(node, typed.Chose)
