"""Keeps the table as it lay after each event of the latest move, which the engine itself runs straight past."""

from ...engine.model.events import Event, Lot, Moved, Shown, Turned
from ...engine.runtime.core import NOBODY, Core

_MOST = 600  # events of one move; the later ones are not kept


class Watched(Core):
    """A core that keeps its `moments`, by how many events each has behind it. Its copies are plain cores."""

    __slots__ = ("moments",)

    def __init__(self, core: Core) -> None:
        for name in Core.__slots__:
            setattr(self, name, getattr(core, name))
        self.moments: dict[int, Core] = {}

    def tell(self, event: Event) -> None:
        super().tell(event)
        if len(self.moments) < _MOST:
            moment = self.moments[self.events] = self.copy()
            moment.seat, moment.waiting, moment.menu, moment.payoffs = NOBODY, None, (), ()
            _carry_out(moment, event)


def _carry_out(core: Core, event: Event) -> None:
    """The engine tells of cards before it moves or turns them."""
    if isinstance(event, Moved):
        lots, below = [_cards(core, lot) for lot in event.lots], 0
        for lot, cards in zip(event.lots, lots, strict=True):
            core.z[lot.zone] = [card for card in core.z[lot.zone] if card not in cards]
            _turn(core, cards, event.face_up)
        for cards, to in zip(lots, event.to, strict=True):
            at = below if event.under else len(core.z[to])
            core.z[to][at:at] = cards
            below += len(cards)
    elif isinstance(event, Turned) or (isinstance(event, Shown) and event.to is None):
        for lot in event.lots:
            _turn(core, _cards(core, lot), isinstance(event, Shown))


def _cards(core: Core, lot: Lot) -> list[int]:
    return [core.z[lot.zone][at] for at in lot.places or ()]


def _turn(core: Core, cards: list[int], face_up: bool) -> None:
    if face_up and not core.up:
        core.up = [False] * len(core.code.pack.faces)
    for card in cards if core.up else ():
        core.up[card] = face_up
