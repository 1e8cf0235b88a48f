"""Gives the options their values, and drops what they rule out.

A name stays unless it says no more than what it stands for. A procedure that is short, or is run in one place, is told
there. Sizes are capped throughout, since definitions that use each other twice double at every level.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from types import MappingProxyType
from typing import Any, NamedTuple, cast

from ...library.types import PLAYERS
from ...typed import expressions as values
from ...typed import steps as typed
from ...typed.constants import VARIES, Constants
from ...typed.expressions import Call, Cases, Constant, Definition, Expr, Local, Operation, Use, VariableValue
from ...typed.program import Program
from ...typed.steps import Ask, Choice, Do, For, If, Let, Line, Procedure, Repeat, Slot, Step, Steps
from ...typed.walk import children, rules_of, walk
from .folding import folded
from .terms import mentions, number, outlasts, size

Given = Mapping[values.Binding, Expr]

_SMALL, _OPENED = 3, 48  # the most nodes that take a name's place: in every use, and on demand
_SHORT_PROCEDURE = 3
_INLINED = 500  # procedures and long definitions, in a whole sheet


class Findings(NamedTuple):
    """What these options never let happen: that a name is read, changed or given a word, or that a zone is filled.

    They may also leave nobody a way to go out, and leave procedures so `seldom` run that they can be told in place.
    """

    unread: frozenset[values.Variable] = frozenset()
    unchanged: frozenset[values.Variable] = frozenset()
    words: Mapping[values.Variable, frozenset[str]] = MappingProxyType({})
    unfilled: frozenset[str] = frozenset()
    all_stay: bool = False
    seldom: frozenset[str] = frozenset()


class Simplifier:
    """`worded` are the parts that the author has words for. The uses of a part are counted in all the `games`."""

    def __init__(self, games: list[Program], worded: Collection[str], found: Findings) -> None:
        self._program, self._worded, self._found = games[0], worded, found
        self._constants = Constants(games[0].settings)
        self.uses, self.calls = Counter[str](), Counter[str]()
        for nodes in (list(walk(*rules_of(game))) for game in games):
            self.uses |= Counter(node.definition.name for node in nodes if isinstance(node, Use))
            self.calls |= Counter(node.procedure.name for node in nodes if isinstance(node, Do))
        deck, players = self._program.deck, self._program.max_players
        self._counts = {"pack": len(deck.faces), "ranks": len(deck.ranks), "suits": len(deck.suits)}
        if players == games[0].min_players and found.all_stay:
            self._counts |= {"players": players, "seated": players}
        self._shown = {each.name for each in games[0].display}
        self._bodies: dict[Definition, Expr] = {}
        self._routines: dict[Procedure, Steps] = {}
        self._inlined = 0

    def body(self, definition: Definition) -> Expr:
        if definition not in self._bodies:
            self._bodies[definition] = self.expr(definition.body)
        return self._bodies[definition]

    def routine(self, procedure: Procedure) -> Steps:
        if procedure not in self._routines:
            self._routines[procedure] = self.steps(procedure.steps)
        return self._routines[procedure]

    def expr(self, expr: Expr, given: Given | None = None) -> Expr:
        if isinstance(expr, Local):
            return (given or {}).get(expr.binding, expr)
        if isinstance(expr, values.Convert) and expr.to != "rank":
            return self.expr(expr.value, given)
        expr = self._rebuilt(expr, given or {})
        if isinstance(expr, Use):
            body = self.body(expr.definition)
            is_name = isinstance(body, values.Place | VariableValue) or (isinstance(body, Use) and not body.arguments)
            is_alias = size(body) <= 1 + is_name and expr.definition.name not in self._worded
            return self.unfolded(expr) if isinstance(body, Constant) or is_alias else expr
        if (value := self._constants.of(expr)) is not VARIES:
            return Constant(expr.type, expr.span, value)
        return self._known(expr) or folded(expr)

    def _known(self, expr: Expr) -> Expr | None:
        match expr:
            case VariableValue() if expr.variable in self._found.unchanged:
                return replace(self.expr(self._program.variables[expr.variable].value), type=expr.type)
            case Operation(operator="is" | "is not", operands=(VariableValue() as name, Constant(value=str(word)))) if (
                word not in self._found.words.get(name.variable, (word,))
            ):
                return Constant(expr.type, expr.span, expr.operator == "is not")
            case Call(name="count", arguments=(Call(name=name),)) if name in self._counts:
                return Constant(expr.type, expr.span, self._counts[name])
            case Call(name="folded") if self._found.all_stay:
                return Constant(expr.type, expr.span, False)
            case values.Place() if expr.zone.name in self._found.unfilled and not expr.zone.piles:
                return Constant(expr.type, expr.span, ())
            case _:
                return None

    def unfolded(self, use: Use) -> Expr:
        given = dict(zip(use.definition.parameters, use.arguments, strict=True))
        given |= {use.definition.player: use.player} if use.definition.player and use.player else {}
        return self.expr(self.body(use.definition), given)

    def opened(self, expr: Expr, cases: bool = False, even_worded: bool = False) -> Expr:
        """With definitions in place of their names, where a sentence is built round their shape."""
        match expr:
            case Use(definition=used) if even_worded or not (used.name in self._worded or used.name in self._shown):
                body = self.body(used)
                if (
                    (even_worded or size(body) <= _OPENED)
                    and (cases or not isinstance(body, Cases))
                    and self._may_inline()
                ):
                    return self.opened(self.unfolded(expr), cases)
            case Operation(operator="negate"):
                return replace(expr, operands=(self.opened(expr.operands[0]),))
            case Call(name="abs", arguments=(Operation(operator="-", operands=(value, target)) as gap,)):
                return replace(expr, arguments=(replace(gap, operands=(self.opened(value), target)),))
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
        if isinstance(step, typed.Assign) and step.target.variable in self._found.unread | self._found.unchanged:
            return ()
        step = self._rebuilt(replace(step, because=None), given)
        is_about_nothing = any(isinstance(inner, Constant) and inner.value == () for inner in children(step))
        if is_about_nothing and not isinstance(step, Let | Do | typed.Assign | typed.EndDeal | typed.Announce):
            return ()
        match step:
            case If(test=Constant(value=holds)):
                return step.steps if holds else step.otherwise
            case typed.Say() | If(steps=(), otherwise=()) | For(steps=()) | Repeat(steps=()):
                return ()
            case Repeat(how="while" | "times", value=Constant(value=0)):
                return ()
            case typed.Charge(amount=amount) | typed.Award(amount=amount) | typed.Pay(amount=amount):
                return () if number(amount) == 0 else (step,)
            case typed.Assign(verb="add" | "subtract", value=Constant(value=0)):
                return ()
            case Ask():
                choices = [each for each in step.choices if getattr(each.test, "value", True) is not False]
                return (replace(step, choices=tuple(choices)),) if choices else ()
            case Do():
                return self._called(step)
            case _:
                return (step,)

    def _called(self, step: Do) -> Steps:
        """Told in its place, a procedure still works out its arguments, and its player, before it starts."""
        called, steps = step.procedure, self.routine(step.procedure)
        lines = [node for node in walk(*steps, follow=False) if isinstance(node, Line)]
        is_short = len(lines) <= _SHORT_PROCEDURE and not any(isinstance(each, Ask) for each in lines)
        is_seldom = self.calls[called.name] == 1 or called.name in self._found.seldom
        if called.name in self._worded or not ((is_short or is_seldom) and self._may_inline()):
            return (step,) if steps else ()
        arguments = zip(called.parameters, step.arguments, strict=True)
        lets = tuple(Let(step.span, name, value) for name, value in arguments)
        if called.player is None or step.player is None:
            return self.steps((*lets, *steps))
        is_asked = len(steps) == size(step.player) == 1 and isinstance(steps[0], Ask) and outlasts(step.player, steps)
        if isinstance(step.player, Local) or is_asked or (is_short and outlasts(step.player, steps[:-1])):
            return self.steps((*lets, *steps), {called.player: step.player})
        one = values.Group(PLAYERS, step.span, (step.player,))
        who = values.Select(PLAYERS, step.span, called.player, one, None, None)
        return (For(step.span, who, self.steps((*lets, *steps))),)

    def _rebuilt(self, node: Any, given: Given) -> Any:
        def part(value: object) -> object:
            if isinstance(value, tuple):
                items = cast(tuple[Any, ...], value)
                return self.steps(items, given) if items and isinstance(items[0], Line) else tuple(map(part, items))
            if isinstance(value, values.Typed):
                return self.expr(cast(Expr, value), given)
            return self._rebuilt(value, given) if isinstance(value, Choice | Slot) else value

        return replace(node, **{each.name: part(getattr(node, each.name)) for each in fields(node)})

    def _may_inline(self) -> bool:
        self._inlined += 1
        return self._inlined <= _INLINED


def _can_wait(let: Let, value: Expr, rest: Steps) -> bool:
    """Whether the value can stand wherever its name does, since it is short and is still the same there."""
    using = [index for index, step in enumerate(rest) if mentions(step, let.binding)]
    if isinstance(value, Constant | Local) or not using:
        return True
    last = rest[using[-1]]
    is_at_once = not isinstance(last, Ask | For | Repeat | Do | If)
    is_once = len(using) == 1 and mentions(last, let.binding) == 1
    return (is_once or size(value) <= _SMALL) and outlasts(value, rest[: using[-1] + (not is_at_once)])
