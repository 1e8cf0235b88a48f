"""A program in its lowered form: the large constant tables that every game in progress shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from types import TracebackType
from typing import Any

from ...dsl.expressions import Binding, Expr, Variable
from ...dsl.program import Program, Win
from ...dsl.source import Span
from ...dsl.steps import Choice, Step
from ...dsl.types import Type
from .errors import Fault, GameFault
from .layout import Layout
from .menus import BETTING_FORMS, Form
from .notation import Notation
from .pack import Pack
from .showdown import WinRule

FILE_NAME = "<rules>"
# Steps and choices, the tests of loops and of `until`, and the win rule.
Traced = Step | Choice | Expr | Win
# The type of a place that holds moves made at once, each as its seat, form and value, until their steps are run.
SEALED_MOVES = Type("list", (Type("nothing"),), frozenset(("moves",)))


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
    `recipes` are the quiet steps that give secret names their values, with the places that they write.
    """

    program: Program
    pack: Pack
    layout: Layout
    notation: Notation
    has_betting: bool
    reads_shown: bool
    reads_played_by: bool
    has_bank: bool = False
    house_deals: bool = False
    keeps_secrets_across_deals: bool = False
    entry: int = 0
    blocks: dict[int, Callable[..., int]] = field(default_factory=dict[int, Callable[..., int]])
    pauses: dict[int, Pause] = field(default_factory=dict[int, Pause])
    forms: list[Form] = field(default_factory=lambda: list(BETTING_FORMS))
    blanks: list[Any] = field(default_factory=list[Any])
    slots: dict[Variable | Binding, range] = field(default_factory=dict[Variable | Binding, range])
    secret_slots: dict[int, Type] = field(default_factory=dict[int, Type])
    recipes: list[tuple[Callable[..., None], list[int]]] = field(
        default_factory=list[tuple[Callable[..., None], list[int]]]
    )
    win: WinRule | None = None
    traced: list[Traced] = field(default_factory=list[Traced])
    lines: list[Span] = field(default_factory=list[Span])

    def placed(self, fault: Fault) -> GameFault:
        """Generated code carries, as its line numbers, places in `lines`; so the traceback tells the rule."""
        span = self.program.span
        trace: TracebackType | None = fault.__traceback__
        while trace is not None:
            if trace.tb_frame.f_code.co_filename == FILE_NAME:
                span = self.lines[trace.tb_lineno - 1]
            trace = trace.tb_next
        return GameFault(fault.worded(span))
