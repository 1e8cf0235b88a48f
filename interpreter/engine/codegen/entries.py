"""What goes into a game's history: what is said, and for each step about one entry for each sentence of it."""

from typing import Any

from ....dsl.base import limits
from ....dsl.library.types import NONE, Type
from ....dsl.typed import steps as typed
from ....dsl.typed.expressions import Best, Call, Convert, Expr, Group, Local, Select
from ..model.events import Said, Subject
from ..model.marks import folded, text_mark
from ..runtime import bounds
from ..runtime.core import Core
from ..runtime.executable import Code
from .expressions import Expressions
from .python_ast import Body, Emitter

_CARDS_IN_AN_ENTRY = 32
_UNTOLD = (typed.Let, typed.Assign, typed.Announce)  # they count what they tell as they tell it


def recording(py: Emitter, code: Code, step: typed.Line) -> Body:
    if isinstance(step, _UNTOLD):
        return []
    template = f"core.entries += {_entries(code, step)}\nif core.entries > MOST: RECORD(core, 0)"
    return py.code(template, MOST=limits.HISTORY, RECORD=bounds.record)


def _entries(code: Code, step: typed.Line) -> str:
    """As Python."""
    # Each card of a lot is looked for in its zone, which tells in a very large pack.
    many = 1 + code.pack.size // _CARDS_IN_AN_ENTRY + (code.pack.size // 64) ** 2
    match step:
        case typed.Deal(to=to):
            lots = "1" if to.type.is_place else "core.n" if to.type.item.kind == "player" else "len(z)"
            is_few = to.type.is_place and getattr(step.count, "value", None) == 1
            return lots if is_few else f"{lots} + {many - 1}"
        case typed.Move(cards=cards) if cards.type.kind == "card":
            return "1"
        case typed.Move(cards=cards):
            return f"{many}" if _lie_together(cards) else f"{many} + len(z) // 4"
        case typed.Charge(who=who) | typed.Award(who=who):
            return _seats(who)
        case typed.Pay():
            return f"{_seats(step.payers)} * {_seats(step.payees)}"
        case typed.Act() if "cards" in typed.changes(step):
            cards = [each for each in step.values if each and each.type.item.kind == "card"]
            return f"{many}" if all(map(_lie_together, cards)) else f"{many} + len(z) // 4"
        case _:
            return "1"


def _seats(who: Select | None) -> str:
    return "1" if who is None or isinstance(who.source, Group) else "(1 + core.n // 3)"


def _lie_together(cards: Expr) -> bool:
    match cards:
        case Select(source=source) | Best(source=source) | Call(name="first" | "top", arguments=(source, *_)):
            return _lie_together(source)
        case _:
            return isinstance(cards, Convert | Local | Group)


def saying(values: Expressions, speech: typed.Speech, of: Subject = "") -> Body:
    """The values are worked out even if nobody listens, so that neither a fault nor the work depends on that."""
    py, notation = values.py, values.code.notation
    types = [each.type for each in speech.values]
    kinds = tuple(map(_kind, types))

    said, mark = text_mark(speech.words, of), values.code.marker(speech.value.type if speech.value else NONE)

    def say(core: Core, told: Any) -> None:
        both = folded(said, mark(told))
        if core.history is None:
            core.tell(Said((), of=of, mark=both))
            return
        seats, rows = (tuple(row[0] for row in told), [row[1:] for row in told]) if speech.is_for_each else ((), [told])
        texts = tuple(tuple(notation.text(*pair) for pair in zip(types, row or (), strict=True)) for row in rows)
        core.tell(Said(speech.words, kinds, texts, seats, of, both))

    template = "told = VALUE\nRECORD(core, ENTRIES(told))\nif core.ear is not None: SAY(core, told)"
    value = speech.value and values.lower(speech.value, {})
    return py.code(template, VALUE=value, RECORD=bounds.record, ENTRIES=bounds.entries_for, SAY=say)


def _kind(type: Type) -> str:
    return f"{type.item.kind}s" if type.kind == "list" else type.kind
