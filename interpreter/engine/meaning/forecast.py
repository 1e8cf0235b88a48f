"""What some steps will do, told to the player who is about to set them off.

The steps are read once, into clauses with blanks. A blank is filled from the table as it is, if that player can see
its value and no step before it may change that. Nothing is played.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from ....dsl.base.english import capital, listed
from ....dsl.library.types import PLAYER
from ....dsl.typed.constants import VARIES
from ....dsl.typed.expressions import Binding, Expr, Local
from ..errors import Fault
from ..runtime.core import Core
from .outline import Outline, free
from .reasons import Compiler

UNKNOWN: Any = object()
ENDS = ("the deal ends",)
_FUEL = 3000  # for one value; whatever takes more is not worth the wait at every decision
_MOST_SENTENCES = 5


class Values:
    """Makes the blanks for one choice. `later` are the short names that have no value until the move is made."""

    def __init__(self, outline: Outline, compiler: Compiler, you: Binding) -> None:
        self.outline, self.you, self._compiler = outline, you, compiler
        self.later: set[Binding] = set()

    def of(self, expr: Expr | None) -> "Value":
        if expr is None:
            return Value(None, 0)
        known = self.outline.constants.of(expr)
        if known is not VARIES and expr.type.kind in ("number", "truth"):
            return Value(lambda *_: known, 0)
        if free(expr) & self.later or not self.outline.can_see(expr, self.you):
            return Value(None, 0)
        return Value(self._compiler(expr, self.you), self.outline.reads.within(expr))

    def is_you(self, player: Expr | None) -> bool:
        return isinstance(player, Local) and player.binding is self.you and player.type == PLAYER


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    function: Callable[..., Any] | None
    reads: int

    def at(self, core: Core, seat: int) -> Any:
        """As a key, so a list is a tuple."""
        fuel, core.fuel = core.fuel, _FUEL
        try:
            value = self.function(core, core.v, core.z, seat) if self.function else UNKNOWN
        except Fault:
            value = UNKNOWN
        core.fuel = fuel
        return tuple(cast(list[Any], value)) if isinstance(value, list) else value


@dataclass(frozen=True, slots=True)
class Blank:
    """`show` is given the value and the player's seat. With no value and no `fallback`, the clause is left out."""

    value: Value
    show: Callable[[Any, int], str | None]
    fallback: str | None = None


@dataclass(frozen=True, slots=True)
class Clause:
    """With no `parts`, a step that is not told. One that `matters` is told even if it may not come about."""

    parts: tuple[str | Blank, ...] = ()
    changes: int = 0
    matters: bool = False
    price: Value | None = None
    is_last: bool = False


@dataclass(frozen=True, slots=True)
class Branch:
    """`words` gives those of the test, or of its opposite."""

    test: Value
    words: Callable[[bool], str]
    then: "Plan"
    otherwise: "Plan"


Plan = Sequence[Clause | Branch]


def tells(plan: Plan) -> bool:
    return any(bool(each.parts) if isinstance(each, Clause) else tells((*each.then, *each.otherwise)) for each in plan)


@dataclass(slots=True)
class Forecast:
    """One reading of a plan. `look` gives a value as it is now, and `price` is what is due at once.

    One that `is_brief` leaves out the conditions.
    """

    look: Callable[[Value], Any]
    seat: int
    changed: int
    is_brief: bool = False
    price: int | None = None
    is_over: bool = False
    ends: bool = False
    told: list[str] = field(default_factory=list[str])

    def sentences(self, plan: Plan, opening: str = "") -> list[str]:
        self._read(plan, True)
        told = sorted(dict.fromkeys(self.told), key=lambda text: text.startswith("later,"))[:_MOST_SENTENCES]
        if opening and told:
            told[0] = f"{opening}, {told[0]}"
        return [f"{text if text.startswith('seat') else capital(text)}." for text in told]

    def value(self, value: Value) -> Any:
        if value.function is None or value.reads & self.changed:
            return UNKNOWN
        return self.look(value)

    def _read(self, plan: Plan, is_sure: bool) -> None:
        for node in plan:
            if isinstance(node, Clause):
                if node.parts and (is_sure or node.matters):
                    self._tell(node, is_sure)
                self.changed |= node.changes
                self.is_over, self.ends = node.is_last, node.parts == ENDS
            elif (holds := self.value(node.test)) is not UNKNOWN:
                self._read(node.then if holds else node.otherwise, is_sure)
            else:
                self._either(node)
            if self.is_over:
                return

    def _tell(self, clause: Clause, is_sure: bool) -> None:
        if is_sure and clause.price and type(chips := self.value(clause.price)) is int:
            self.price = (self.price or 0) + chips
        text = ""
        for part in clause.parts:
            if isinstance(part, Blank):
                value = self.value(part.value)
                part = part.fallback if value is UNKNOWN else part.show(value, self.seat)
            if part is None:
                return
            text += part
        self.told.append(text)

    def _either(self, branch: Branch) -> None:
        one, other = (Forecast(self.look, self.seat, self.changed, self.is_brief) for _ in range(2))
        one._read(branch.then, False)
        other._read(branch.otherwise, False)
        self.changed = one.changed | other.changed
        self.is_over = one.is_over and other.is_over
        words = "" if self.is_brief or one.told == other.told else branch.words(bool(one.told))
        if one.told == other.told:
            self.told += one.told
        elif not one.told or not other.told:
            self.told += _under(words, one.told or other.told)
        elif not words and all(ways := [_as_one(one.told), _as_one(other.told)]):
            self.told.append(f"either {ways[0]}, or {ways[1]}")
        elif words or other.told[0].startswith("if "):
            rest = _under("", other.told, "otherwise" + "," * other.told[0].startswith("if "))
            self.told += [*_under(words, one.told, "" if words else "perhaps"), *rest]
        else:
            self.told += _under("", one.told + other.told)
        self.ends = one.ends and other.ends
        self.told += ENDS * self.ends


_OPENINGS = ("if ", "otherwise", "either ", "perhaps ", "you may ")
_HEDGED = {"you put": "you may have to put", "you pay": "you may have to pay", "you get": "you may get"}


def _as_one(told: list[str]) -> str:
    """As it may stand beside other outcomes, if it can."""
    if not told[1:] and told[0].startswith("either "):
        return told[0].removeprefix("either ")
    return "" if any(text.startswith(_OPENINGS) for text in told) else listed(told, "and", "")


def _under(condition: str, told: list[str], instead: str = "") -> list[str]:
    """What comes about only on a condition, which may have no words."""
    if not (condition or instead) and all(text.startswith((*_HEDGED, "you may ")) for text in told):
        return [_HEDGED.get(text[:7], text[:7]) + text[7:] for text in told]
    if told[0].startswith(f"if {condition},") and not told[1:]:
        return told
    head = f"if {condition}," if condition else instead or "perhaps"
    plain = [text for text in told if not text.startswith(_OPENINGS)]
    if len(plain) == len(told):
        return [f"{head} {listed(plain, 'and', '')}"]
    if instead or condition:
        return [f"{head} {told[0].replace('if ', 'and ', 1) if condition else told[0]}", *told[1:]]
    return [text if text.startswith(_OPENINGS) else f"perhaps {text}" for text in told]
