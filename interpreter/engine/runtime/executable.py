"""A program in its lowered form: the large constant tables that every game in progress shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from types import TracebackType
from typing import Any, NamedTuple

from ....dsl.base.cards import Number
from ....dsl.base.source import Span
from ....dsl.library.types import Type
from ....dsl.typed.expressions import Binding, Expr, Typed, Variable
from ....dsl.typed.program import Program, Win
from ....dsl.typed.steps import Ask, Choice, Line, Repeat, Step
from ....dsl.typed.walk import walk
from ..errors import Fault, GameFault
from ..model.marks import Marker, marker
from ..model.menus import BETTING_FORMS, Form
from ..model.pack import Pack
from ..model.zones import Layout
from ..text.notation import Notation

FILE_NAME = "<rules>"
_MANY_DEALS = 10
# Steps and choices, the tests of loops and of `until`, and the win rule.
Traced = Step | Choice | Expr | Win
# The type of a place that holds moves made at once, each as its seat, form and value, until their steps are run.
SEALED_MOVES = Type("list", (Type("nothing"),), frozenset(("moves",)))


Formula = Callable[..., Any]  # of a core, its `v` and its `z`, and perhaps a seat


class Holding(NamedTuple):
    """What a player's score is called. Machine code has only its mark."""

    text: str
    mark: int


@dataclass(frozen=True)
class SideRule:
    name: str
    best: Callable[..., Any]
    score: Formula
    among: Formula | None
    share: Number
    told: Callable[..., Holding]  # of a core and a seat
    edge: Callable[..., str]  # of a core, the winner and a loser who is told to have the same


@dataclass(frozen=True)
class WinRule:
    """`shown` are the zones that the rule reads; those of the players still in are turned up first."""

    sides: tuple[SideRule, ...]
    among: Formula | None
    ties_share: bool
    shown: tuple[int, ...]
    unwon: Callable[..., None]  # tells why nobody wins: of a core, those who tie and a side's name

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    @cached_property
    def shares(self) -> tuple[Number, ...]:
        return tuple(side.share for side in self.sides)


@dataclass(frozen=True)
class Pause:
    """A place where the game waits. `menu` makes a seat's menu anew, if it depends on cards."""

    span: Span
    forms: tuple[Form, ...]
    menu: Callable[..., Any] | None


@dataclass
class Code:
    """Each of `blocks` runs some steps on a core and gives the number of the next, or 0 to wait.

    `slots` say where in `core.v` each name is kept: one place, or one for each seat, team or zone.
    `runs` give, for machine code, the first of such places, their number, their annotation and the widest one.
    """

    program: Program
    pack: Pack
    layout: Layout
    notation: Notation
    has_betting: bool
    reads_shown: bool
    reads_played_by: bool
    has_bank: bool = False
    has_side_pots: bool = False
    house_deals: bool = False
    keeps_secrets_across_deals: bool = False
    shows_teams: bool = False  # that change, since they rest on nothing secret
    entry: int = 0
    blocks: dict[int, Callable[..., int]] = field(default_factory=dict[int, Callable[..., int]])
    pauses: dict[int, Pause] = field(default_factory=dict[int, Pause])
    forms: list[Form] = field(default_factory=lambda: list(BETTING_FORMS))
    choices: dict[Form, tuple[Ask, Choice]] = field(default_factory=dict[Form, tuple[Ask, Choice]])
    blanks: list[Any] = field(default_factory=list[Any])
    slots: dict[Variable | Binding, range] = field(default_factory=dict[Variable | Binding, range])
    runs: list[tuple[int, int, Any, Any]] = field(default_factory=list[tuple[int, int, Any, Any]])
    secret_slots: dict[int, Type] = field(default_factory=dict[int, Type])
    win: WinRule | None = None
    traced: list[Traced] = field(default_factory=list[Traced])
    lines: list[Span] = field(default_factory=list[Span])

    @cached_property
    def nobody_played(self) -> tuple[int | None, ...]:
        return (None,) * len(self.pack.faces)

    def marker(self, type: Type) -> Marker:
        return marker(self.program, self.pack, type)

    def placed(self, fault: Fault, deals: int = 0) -> GameFault:
        """Generated code carries, as its line numbers, places in `lines`; so the traceback tells the rule.

        `deals` is how many have begun since the latest decision.
        """
        spans = [self.program.span]
        trace: TracebackType | None = fault.__traceback__
        while trace is not None:
            if trace.tb_frame.f_code.co_filename == FILE_NAME:
                spans.append(self.lines[trace.tb_lineno - 1])
            trace = trace.tb_next
        if fault.key == "endless/work" and deals > _MANY_DEALS and self.program.until:
            fault = Fault("endless/unasked", self.program.until.span, deals=deals)
        elif fault.key == "endless/work" and self._in_open_loop(spans):
            fault = Fault("endless/repeat")
        return GameFault(fault.worded(spans[-1]))

    def _in_open_loop(self, spans: list[Span]) -> bool:
        loops = [node for node in walk(*self.program.phases) if isinstance(node, Repeat) and node.how != "times"]
        return any(isinstance(node, Line | Typed) and node.span in spans for node in walk(*loops))
