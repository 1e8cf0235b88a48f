"""Typed steps: one class for all the simple verbs, and one for each of the others."""

from dataclasses import dataclass, field
from typing import Literal

from ..base.source import Span
from ..library.effects import Aspect
from ..library.verbs import VERBS, Verb
from .expressions import Binding, Expr, Group, Over, Select, VariableValue


@dataclass(frozen=True, eq=False)
class Procedure:
    """An entry of `procedures`, checked for one set of argument types. `player` is set if it speaks of one."""

    name: str
    parameters: tuple[Binding, ...]
    player: Binding | None
    steps: "Steps"
    span: Span


@dataclass(frozen=True, eq=False)
class Slot:
    """What a choice is made with.

    One item of `source`; or, with no source, a whole number from `least` to `most`; or, with both, that
    many cards, for all of which `alike` (of the card `each`) is the same. Cards of the zone `by_place` are picked
    by where they lie in it. What is chosen `secretly` is told to nobody else.
    """

    binding: Binding
    source: Expr | None
    least: Expr | None
    most: Expr | None
    each: Binding | None = None
    alike: Expr | None = None
    by_place: Expr | None = None
    secretly: bool = False


@dataclass(frozen=True, eq=False)
class Choice:
    word: str
    slots: tuple[Slot, ...]
    test: Expr | None
    steps: "Steps"
    span: Span


@dataclass(frozen=True, eq=False)
class Speech:
    """An author's `words`, with a value between each two. `value` is the group of those values, if there are any.

    Where they differ for each of a step's players, it is a list of such groups, each with its player first.
    What is said `openly` is meant to give hidden things away.
    """

    words: tuple[str, ...]
    value: Group | Over | None
    openly: bool
    span: Span

    @property
    def is_for_each(self) -> bool:
        return isinstance(self.value, Over)

    @property
    def values(self) -> tuple[Expr, ...]:
        group = self.value.value if isinstance(self.value, Over) else self.value
        return group.items[self.is_for_each :] if isinstance(group, Group) else ()


@dataclass(frozen=True, eq=False)
class Line:
    span: Span
    because: Speech | None = field(default=None, kw_only=True)


@dataclass(frozen=True, eq=False)
class Act(Line):
    """A simple verb, with a value for each of its slots that is filled."""

    verb: str
    values: tuple[Expr | None, ...]
    near: Binding | None = None  # as in a Move


@dataclass(frozen=True, eq=False)
class Deal(Line):
    """`to` is a zone, several piles, or players. With no `count`, all the cards are dealt."""

    count: Expr | None
    source: Expr
    to: Expr
    face_up: bool


@dataclass(frozen=True, eq=False)
class Move(Line):
    """`cards` is one card or several. Of a named card, a copy that the player `near` holds is taken first."""

    cards: Expr
    to: Expr
    face_up: bool
    under: bool = False
    near: Binding | None = None


@dataclass(frozen=True, eq=False)
class Ask(Line):
    """If it is answered `secretly`, the others do not even learn which choice was made."""

    who: Select
    at_once: bool
    choices: tuple[Choice, ...]
    secretly: bool = False


@dataclass(frozen=True, eq=False)
class Bet(Line):
    """`round` names the limits in `Program.betting`; the usual ones have no name."""

    round: str
    first: Expr


@dataclass(frozen=True, eq=False)
class Charge(Line):
    """`collect`, or `post` if it is `live`. The amount is worked out for each of `who`.

    `dead` money goes into the main pot, and is no stake of its payer's.
    """

    amount: Expr
    who: Select
    live: bool
    dead: bool


@dataclass(frozen=True, eq=False)
class Award(Line):
    """Unless it is `shared`, the amount is worked out for, and given to, each of `who`."""

    amount: Expr
    who: Select
    shared: bool


@dataclass(frozen=True, eq=False)
class Pay(Line):
    """None is the bank. The amount is worked out for each pair."""

    amount: Expr
    payers: Select | None
    payees: Select | None


@dataclass(frozen=True, eq=False)
class Let(Line):
    binding: Binding
    value: Expr


@dataclass(frozen=True, eq=False)
class Assign(Line):
    verb: Literal["set", "add", "subtract"]
    target: VariableValue
    value: Expr


@dataclass(frozen=True, eq=False)
class Announce(Line):
    """With `to`, it is a `tell`, which only those players hear."""

    name: str
    owner: Expr | None
    value: Expr
    to: Expr | None = None


@dataclass(frozen=True, eq=False)
class Say(Line):
    speech: Speech


@dataclass(frozen=True, eq=False)
class If(Line):
    """An `else if` is an If that stands alone in `otherwise`."""

    test: Expr
    steps: "Steps"
    otherwise: "Steps"


@dataclass(frozen=True, eq=False)
class For(Line):
    each: Select
    steps: "Steps"


@dataclass(frozen=True, eq=False)
class Repeat(Line):
    how: Literal["while", "until", "times"]
    value: Expr
    steps: "Steps"


@dataclass(frozen=True, eq=False)
class Stop(Line):
    pass


@dataclass(frozen=True, eq=False)
class Do(Line):
    procedure: Procedure
    arguments: tuple[Expr, ...]
    player: Expr | None

    @property
    def given(self) -> list[tuple[Binding, Expr]]:
        """The procedure's names, each with its value."""
        called = self.procedure
        pairs = list(zip(called.parameters, self.arguments, strict=True))
        return [*pairs, (called.player, self.player)] if called.player and self.player else pairs


@dataclass(frozen=True, eq=False)
class EndDeal(Line):
    winners: Expr | None


Step = (
    Act | Deal | Move | Ask | Bet | Charge | Award | Pay | Let | Assign | Announce | Say
    | If | For | Repeat | Stop | Do | EndDeal
)  # fmt: skip
Steps = tuple[Step, ...]


_VERBS: dict[type, str] = {
    Deal: "deal", Move: "move", Ask: "ask", Bet: "bet", Award: "award", Pay: "pay", Let: "let", Announce: "announce",
    If: "if", For: "for", Repeat: "repeat", Stop: "stop", Do: "do", EndDeal: "end", Say: "say",
}  # fmt: skip


def verb_of(step: Line) -> Verb:
    if isinstance(step, Charge):
        return VERBS["post" if step.live else "collect"]
    if isinstance(step, Announce) and step.to:
        return VERBS["tell"]
    return VERBS[step.verb if isinstance(step, Act | Assign) else _VERBS[type(step)]]


def speech_of(step: Line) -> Speech | None:
    return step.speech if isinstance(step, Say) else step.because


def changes(node: object) -> tuple[Aspect, ...]:
    """What a step changes by itself; nothing, for any other node."""
    return verb_of(node).changes if isinstance(node, Line) else ()
