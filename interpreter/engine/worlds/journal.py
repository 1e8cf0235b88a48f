"""What one seat notices of a game, as whole numbers. It is in the native subset.

A script is made with the same functions, from events that were cut down for the seat. So a replay matches its script
if the seat would have seen the same.
"""

from collections.abc import Sequence
from typing import Any

from ..model import events
from ..model.events import Event, Lot
from ..model.marks import folded
from ..model.zones import ONLOOKER
from ..runtime.core import NOBODY, Core

_WAYS = ("deal", "move", "swap", "gather", "collect", "post", "award", "pay", "return", "last", "named", "best")
_KINDS = (
    events.Began, events.Moved, events.Shown, events.Turned, events.Opened, events.Shuffled, events.Paid, events.Left,
    events.Told, events.Confided, events.Said, events.Scored, events.Struck, events.Won, events.Carried, events.Ended,
)  # fmt: skip
_WITH_LOTS, _WITH_A_LOT = (events.Moved, events.Shown, events.Turned), (events.Opened, events.Shuffled)
_ONLY_WORDS = (events.Said, events.Ended)


class Journal:
    """For each event its gist, and for each of its lots the lot's gist and its cards, seen or not."""

    __slots__ = ("numbers", "reasons", "viewer")

    def __init__(self, viewer: int) -> None:
        self.viewer = viewer
        self.numbers: list[int] = []
        self.reasons = 0  # for a step, among the latest events

    def hear(self, core: Core, event: Event) -> None:
        self.reasons = self.reasons + 1 if isinstance(event, events.Said) and event.of == "step" else 0
        self.numbers.append(gist(event, self.viewer))
        for lot in lots_of(event):
            self.numbers.append(lot_gist(lot, self.viewer))
            for card in lot.numbers:
                self.numbers.append(core.code.pack.alike[card])

    def unsay(self, core: Core) -> None:
        if self.reasons:
            self.reasons -= 1
            self.numbers.pop()


def viewer_of(seat: int) -> int:
    return ONLOOKER if seat == NOBODY else 1 << seat


def is_noted(event: Event) -> bool:
    """The others are moves, which a replay is given, and reasons that anyone could have worked out."""
    return isinstance(event, _KINDS) and not (isinstance(event, events.Said) and event.derived)


def lots_of(event: Event) -> Sequence[Lot]:
    if isinstance(event, _WITH_LOTS):
        return event.lots
    if isinstance(event, _WITH_A_LOT):
        return (event.lot,)
    return ()


def lot_gist(lot: Lot, viewer: int) -> int:
    mark = lot.zone
    for seats in lot.seen:
        mark = folded(mark, int(seats & viewer != 0))
    if lot.places is not None and lot.placed & viewer:
        for place in lot.places:
            mark = folded(mark, place)
    return mark


def gist(event: Event, viewer: int) -> int:
    mark = 0
    for number, kind in enumerate(_KINDS):
        if isinstance(event, kind):
            mark = folded(0, number)
    if isinstance(event, events.Moved):
        manner = int(event.face_up) + 2 * int(event.picked) + 4 * int(event.whole) + 8 * int(event.under)
        return _all(folded(mark, 16 * _WAYS.index(event.how) + manner), event.to)
    if isinstance(event, events.Began):
        return _all(mark, (event.deal, event.dealer))
    if isinstance(event, events.Shown) and event.to is not None:
        return _audience(mark, event.to, event.secret, viewer)
    if isinstance(event, events.Paid):
        mark = folded(mark, _WAYS.index(event.how))
        for payment in event.payments:
            mark = _all(mark, payment)
        return mark
    if isinstance(event, events.Left):
        return _all(folded(mark, int(event.for_good)), event.seats)
    if isinstance(event, events.Struck):
        return _all(mark, event.seats)
    if isinstance(event, events.Carried):
        return folded(mark, event.chips)
    return _worded(mark, event, viewer)


def _worded(mark: int, event: Event, viewer: int) -> int:
    if isinstance(event, events.Told):
        return _all(folded(mark, event.mark), (event.seat, event.zone))
    if isinstance(event, events.Confided):
        mark = _audience(mark, event.to, event.secret, viewer)
        is_heard = any(viewer >> seat & 1 for seat in event.to)
        return _all(folded(mark, event.mark), (event.seat, event.zone)) if is_heard else mark
    if isinstance(event, events.Won):
        return _all(_all(_all(mark, (event.mark, _WAYS.index(event.why), event.pot)), event.seats), event.chips)
    if isinstance(event, events.Scored):
        return _all(mark, (event.mark, event.seat))
    if isinstance(event, _ONLY_WORDS):
        return folded(mark, event.mark)
    return mark


def _audience(mark: int, seats: Sequence[int], is_secret: bool, viewer: int) -> int:
    return _all(folded(mark, int(is_secret)), [seat for seat in seats if not is_secret or viewer >> seat & 1])


def _all(mark: int, numbers: Sequence[Any]) -> int:
    for number in numbers:
        mark = folded(mark, -1 if number is None else number)
    return mark
