"""Takes out of an expression what this table's options have made idle."""

from dataclasses import replace

from ...typed.constants import VARIES, Constants
from ...typed.expressions import Binding, Call, Cases, Constant, Expr, Group, Operation, Operator, Over, Select
from .terms import same


def folded(expr: Expr) -> Expr:
    """Its parts have been folded already."""
    match expr:
        case Operation(operator="and" | "or", operands=(Constant() as known, other) | (other, Constant() as known)):
            return other if known.value == (expr.operator == "and") else known
        case Operation(operator="is" | "is not", operands=(Call(name="suit" | "rank"), Constant(value=None))):
            return Constant(expr.type, expr.span, expr.operator == "is not")
        case Operation(operator="is" | "is not", operands=(other, Constant(value=None))) if not other.type.maybe:
            return Constant(expr.type, expr.span, expr.operator == "is not")
        case Operation(operator="is empty" | "is not empty", operands=(Constant(value=()),)):
            return Constant(expr.type, expr.span, expr.operator == "is empty")
        case Operation(operator=">=" | "<", operands=(Call(name="stack" | "count"), Constant(value=0))):
            return Constant(expr.type, expr.span, expr.operator == ">=")
        case Operation(operator=">" | "<", operands=(Group() as one, Group() as other)) if one.type.kind == "tuple":
            high, low = (one, other) if expr.operator == ">" else (other, one)
            return _outranks(expr, high.items, low.items)
        case Select(test=Constant(value=False)) | Select(source=Constant(value=())):
            return Constant(expr.type, expr.span, ())
        case Select(test=Constant(value=True)):
            return replace(expr, test=None)
        case Operation(operator="+" | "-", operands=(other, Constant(value=0))):
            return other
        case Operation(operator="+", operands=(Constant(value=0), other)):
            return other
        case Operation(operator="*", operands=(other, Constant(value=1)) | (Constant(value=1), other)):
            return other
        case Operation(operator="*", operands=(_, Constant(value=0) as zero) | (Constant(value=0) as zero, _)):
            return zero
        case Operation(operator="join" | "without" | "otherwise", operands=(other, Constant(value=() | None))):
            return other
        case Operation(operator="join" | "otherwise", operands=(Constant(value=() | None), other)):
            return other
        case Call(name="min", arguments=(Group(items=(Call(name="pot" | "count"), Constant(value=0) as zero)),)):
            return zero
        case Call(name="any" | "all", arguments=(Over(value=Constant() as known),)) if known.value == (
            expr.name == "all"
        ):
            return known
        case Cases():
            return _cases(expr)
        case _:
            return expr


def _cases(expr: Cases) -> Expr:
    cases: list[tuple[Expr, Expr]] = []
    otherwise = expr.otherwise
    for test, result in expr.cases:
        if isinstance(result, Cases) and not isinstance(test, Constant):
            cases += [(Operation(test.type, test.span, "and", (test, inner)), each) for inner, each in result.cases]
            cases.append((test, result.otherwise))
        elif not isinstance(test, Constant):
            cases.append((test, result))
        elif test.value:
            otherwise = result
            break
    while cases and same(cases[-1][1], otherwise):
        cases.pop()
    if len(cases) == 1 and isinstance(otherwise, Constant) and otherwise.value == () and expr.type.kind == "list":
        return Select(expr.type, expr.span, Binding("item", expr.type.item, expr.span), cases[0][1], None, cases[0][0])
    if cases and isinstance(otherwise, Cases):
        cases, otherwise = [*cases, *otherwise.cases], otherwise.otherwise
    return replace(expr, cases=tuple(cases), otherwise=otherwise) if cases else otherwise


def _outranks(like: Operation, ones: tuple[Expr, ...], others: tuple[Expr, ...]) -> Expr:
    """That one tuple is the higher, spelt out: its first value is, or those are equal and the rest is."""

    def made(operator: Operator, *operands: Expr) -> Expr:
        known = replace(like, operator=operator, operands=operands)
        value = Constants({}).of(known)
        return folded(known) if value is VARIES else Constant(like.type, like.span, value)

    one, other = ones[0], others[0]
    higher = made("and", one, made("not", other)) if one.type.kind == "truth" else made(">", one, other)
    if len(ones) == 1:
        return higher
    return made("or", higher, made("and", made("is", one, other), _outranks(like, ones[1:], others[1:])))
