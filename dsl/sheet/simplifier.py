"""Makes the rules as plain as they can be before they are put into words.

Options get their values, and what these rule out is dropped. A short definition or procedure takes the place
of its name. Sizes are capped throughout, since definitions that use each other twice double at every level.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from typing import Any, cast

from ..typed.constants import VARIES, Constants
from ..typed.expressions import (
    Best,
    Binding,
    Call,
    Cases,
    Constant,
    Convert,
    Definition,
    Expr,
    Group,
    Local,
    Operation,
    Operator,
    Select,
    Typed,
    Use,
)
from ..typed.program import Program
from ..typed.steps import (
    Announce,
    Ask,
    Assign,
    Choice,
    Do,
    EndDeal,
    For,
    If,
    Let,
    Line,
    Procedure,
    Repeat,
    Say,
    Slot,
    Step,
    Steps,
)
from ..typed.walk import children, rules_of, walk

Given = Mapping[Binding, Expr]

_SHORT, _ONCE, _OPENED = 5, 12, 48  # the most nodes that take a name's place: anywhere, in its one use, on demand
_SHORT_PROCEDURE = 3
_INLINED = 500  # procedures and long definitions, in a whole sheet


class Simplifier:
    """`worded` are the parts that keep their names, because the author has words for them."""

    def __init__(self, program: Program, worded: Collection[str]) -> None:
        self._constants, self._worded = Constants(program.settings), worded
        nodes = list(walk(*rules_of(program)))
        self._uses = Counter(node.definition.name for node in nodes if isinstance(node, Use))
        self._calls = Counter(node.procedure.name for node in nodes if isinstance(node, Do))
        self._shown = {each.name for each in program.display}
        self._shown |= {node.name for node in nodes if isinstance(node, Announce)}
        self._bodies: dict[Definition, Expr] = {}
        self._inlined = 0

    def body(self, definition: Definition) -> Expr:
        if definition not in self._bodies:
            self._bodies[definition] = self.expr(definition.body)
        return self._bodies[definition]

    def expr(self, expr: Expr, given: Given | None = None) -> Expr:
        if isinstance(expr, Local):
            return (given or {}).get(expr.binding, expr)
        if isinstance(expr, Convert) and expr.to != "rank":
            return self.expr(expr.value, given)
        expr = self._rebuilt(expr, given or {})
        if isinstance(expr, Use):
            is_short = self._is_short(expr.definition) and all(size(each) <= _OPENED for each in expr.arguments)
            return self.unfolded(expr) if is_short else expr
        if (value := self._constants.of(expr)) is not VARIES:
            return Constant(expr.type, expr.span, value)
        return _folded(expr)

    def opened(self, expr: Expr, cases: bool = False) -> Expr:
        """With even the longer definitions in place of their names, where a sentence is built round their shape."""
        match expr:
            case Use(definition=used) if used.name not in self._worded and used.name not in self._shown:
                body = self.body(used)
                if size(body) <= _OPENED and (cases or not isinstance(body, Cases)) and self._may_inline():
                    inner = self.opened(self.unfolded(expr), cases)
                    return inner if size(inner) <= _OPENED else expr
            case Group():
                return replace(expr, items=tuple(self.opened(item) for item in expr.items))
            case Operation(operator="otherwise" | "-" | "negate"):
                return replace(expr, operands=tuple(self.opened(operand) for operand in expr.operands))
            case Call(name="abs"):
                return replace(expr, arguments=(self.opened(expr.arguments[0]),))
            case Cases():
                results = tuple((test, self.opened(result)) for test, result in expr.cases)
                return replace(expr, cases=results, otherwise=self.opened(expr.otherwise))
            case _:
                pass
        return expr

    def steps(self, steps: Steps, given: Given | None = None) -> Steps:
        known, plain = dict(given or {}), list[Step]()
        for index, step in enumerate(steps):
            if isinstance(step, Let) and _can_wait(step, value := self.expr(step.value, known), steps[index + 1 :]):
                known[step.binding] = value
            else:
                plain += self._step(step, known)
        return tuple(plain)

    def _step(self, step: Step, given: Given) -> Steps:
        step = self._rebuilt(step, given)
        if any(isinstance(inner, Constant) and inner.value == () for inner in children(step)) and not isinstance(
            step, Let | Assign | Do | EndDeal | Announce
        ):
            return ()  # it is about nobody, or about no cards
        match step:
            case Say() | If(steps=(), otherwise=()) | For(steps=()):
                return ()  # what is said at the table is no rule
            case If(test=Constant(value=holds)):
                return step.steps if holds else step.otherwise
            case Repeat(how="while" | "times", value=Constant(value=0)):
                return ()
            case Ask():
                choices = [
                    each for each in step.choices if not (isinstance(each.test, Constant) and not each.test.value)
                ]
                return (replace(step, choices=tuple(choices)),) if choices else ()
            case Do(procedure=called) if self._is_inlined(called) and all(
                size(each) <= _ONCE for each in step.arguments
            ):
                return self.steps(called.steps, _given(called, step.arguments, step.player))
            case Do(procedure=called) if self._is_idle(called):
                return ()
            case _:
                return (step,)

    def _is_idle(self, procedure: Procedure) -> bool:
        """Whether all that it does is for options that are off."""
        return all(
            isinstance(step, If) and not step.otherwise and getattr(self.expr(step.test), "value", None) is False
            for step in procedure.steps
        )

    def _rebuilt(self, node: Any, given: Given) -> Any:
        def part(value: object) -> object:
            if isinstance(value, tuple):
                items = cast(tuple[Any, ...], value)
                return self.steps(items, given) if items and isinstance(items[0], Line) else tuple(map(part, items))
            if isinstance(value, Typed):
                return self.expr(cast(Expr, value), given)
            return self._rebuilt(value, given) if isinstance(value, Choice | Slot) else value

        return replace(node, **{field.name: part(getattr(node, field.name)) for field in fields(node)})

    def unfolded(self, use: Use) -> Expr:
        return self.expr(self.body(use.definition), _given(use.definition, use.arguments, use.player))

    def _is_short(self, definition: Definition) -> bool:
        body, name = self.body(definition), definition.name
        if isinstance(body, Constant) or (size(body) == 1 and name not in self._worded):
            return True
        picks = body.type.kind == "player" or any(isinstance(node, Best) for node in walk(body, follow=False))
        if picks and self._uses[name] > 1:
            return False
        if (
            name in self._worded
            or name in self._shown
            or any(isinstance(node, Cases) for node in walk(body, follow=False))
        ):
            return False
        if body.type.kind == "truth":
            return size(body) <= (3 * _ONCE if self._uses[name] == 1 else _ONCE + _SHORT)
        return body.type.kind not in ("suit", "rank") and size(body) <= (_ONCE if self._uses[name] == 1 else _SHORT)

    def _is_inlined(self, procedure: Procedure) -> bool:
        length = sum(isinstance(node, Line) for node in walk(procedure))
        is_short = self._calls[procedure.name] == 1 or length <= _SHORT_PROCEDURE
        return is_short and procedure.name not in self._worded and self._may_inline()

    def _may_inline(self) -> bool:
        self._inlined += 1
        return self._inlined <= _INLINED


def size(node: object, most: int = 100) -> int:
    """How many nodes it would take to write out, counted no further than `most`."""
    count, waiting = 0, [node]
    while waiting and count < most:
        count += 1
        waiting += [inner for inner in children(waiting.pop()) if not isinstance(inner, Definition | Procedure)]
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


def _given(part: Definition | Procedure, arguments: tuple[Expr, ...], player: Expr | None) -> Given:
    given = dict(zip(part.parameters, arguments, strict=True))
    return given | {part.player: player} if part.player and player else given


def _can_wait(let: Let, value: Expr, rest: Steps) -> bool:
    """Whether the value is still the same in the one place that uses it."""
    if isinstance(value, Constant):
        return True
    if not rest or any(mentions(step, let.binding) for step in rest[1:]) or mentions(rest[0], let.binding) != 1:
        return False
    if isinstance(rest[0], If):
        return bool(mentions(rest[0].test, let.binding))
    return size(value) <= _ONCE and not isinstance(rest[0], Ask | For | Repeat | Do)


def _folded(expr: Expr) -> Expr:
    """Without the parts that an option has made idle."""
    match expr:
        case Operation(operator="and" | "or", operands=(Constant() as known, other) | (other, Constant() as known)):
            return other if known.value == (expr.operator == "and") else known
        case Operation(operator="is" | "is not", operands=(Call(name="suit" | "rank"), Constant(value=None))):
            return Constant(expr.type, expr.span, expr.operator == "is not")
        case Operation(operator="is" | "is not", operands=(other, Constant(value=None))) if not other.type.maybe:
            return Constant(expr.type, expr.span, expr.operator == "is not")
        case Operation(operator=">=", operands=(Call(name="stack" | "count"), Constant(value=0))):
            return Constant(expr.type, expr.span, True)
        case Operation(operator="not", operands=(Operation(operator="and" | "or") as inner,)):
            denials = tuple(_folded(replace(expr, operands=(each,))) for each in inner.operands)
            return Operation(expr.type, expr.span, "or" if inner.operator == "and" else "and", denials)
        case Operation(operator="not", operands=(Operation(operator="not", operands=(inner,)),)):
            return inner
        case Operation(operator=">" | "<", operands=(Group() as one, Group() as other)) if one.type.kind == "tuple":
            return (
                _outranks(expr, one.items, other.items)
                if expr.operator == ">"
                else _outranks(expr, other.items, one.items)
            )
        case Select(test=Constant(value=False)):
            return Constant(expr.type, expr.span, ())
        case Operation(operator="+" | "-", operands=(other, Constant(value=0))):
            return other
        case Operation(operator="*", operands=(other, Constant(value=1)) | (Constant(value=1), other)):
            return other
        case Operation(operator="join" | "without" | "otherwise", operands=(other, Constant(value=()))):
            return other
        case Operation(operator="join" | "otherwise", operands=(Constant(value=() | None), other)):
            return other
        case Select(test=Constant(value=True)):
            return replace(expr, test=None)
        case Cases():
            cases: list[tuple[Expr, Expr]] = []
            for test, result in expr.cases:
                if not isinstance(test, Constant):
                    cases.append((test, result))
                elif test.value:
                    expr = replace(expr, otherwise=result)
                    break
            return replace(expr, cases=tuple(cases)) if cases else expr.otherwise
        case _:
            return expr


def _outranks(like: Operation, ones: tuple[Expr, ...], others: tuple[Expr, ...]) -> Expr:
    """That one tuple is the higher, spelt out: its first value is, or those are equal and the rest is."""

    def made(operator: Operator, *operands: Expr) -> Expr:
        known = replace(like, operator=operator, operands=operands)
        value = Constants({}).of(known)
        return _folded(known) if value is VARIES else Constant(like.type, like.span, value)

    one, other = ones[0], others[0]
    higher = made("and", one, made("not", other)) if one.type.kind == "truth" else made(">", one, other)
    if len(ones) == 1:
        return higher
    return made("or", higher, made("and", made("is", one, other), _outranks(like, ones[1:], others[1:])))
