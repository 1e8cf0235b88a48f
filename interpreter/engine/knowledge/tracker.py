"""What one seat knows of where the cards are, worked out from nothing but the events as that seat saw them.

Each zone is a row of spots, with a face or None in each. When cards leave a zone unseen, and not from a place that
everyone can see, the seat cannot tell whether those it knew went along, so it has `mislaid` them.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, ClassVar, Self

from ..model.events import Began, Chose, History, Lot, Moved, Opened, Shown, Shuffled, Turned
from ..model.sight import SEEN_BY_ALL, lot_seen_by
from ..model.zones import DECK, ONLOOKER
from ..runtime.core import Core
from .witness import since

_FEW = 30  # events, among which it does not pay to look for a deal that makes the earlier ones of no account

Row = list[str | None]


class Tracker:
    """With no seat, an onlooker. It has `read` a history of so many `events`.

    Beside each spot's face it has whether it lies face `up`, and how many choices had been made when it came.
    `jumbled` says for each zone how many spots at its bottom may be in another order than the real cards.
    """

    def __init__(self, core: Core, seat: int | None, picks_stay: bool) -> None:
        self.seat, self.viewer = seat, ONLOOKER if seat is None else 1 << seat
        self.read: History = ()
        self.events = self._choices = 0
        self.opened: frozenset[int] = frozenset()
        self.mislaid: frozenset[str] = frozenset()
        self._size, self._picks_stay = core.code.pack.size, picks_stay
        self._clear(len(core.z))

    def copy(self) -> Self:
        new = copy(self)
        new.faces, new.up = [row.copy() for row in self.faces], [row.copy() for row in self.up]
        new._came, new.jumbled = [row.copy() for row in self._came], self.jumbled.copy()
        return new

    def catch_up(self, history: History) -> None:
        events, learners = since(history, self.read), self._LEARNERS
        self.read, self.events = history, self.events + len(events)
        if len(events) > _FEW:
            fresh = [at for at, event in enumerate(events) if type(event) is Began and not event.kept]
            del events[: max(fresh, default=0)]
        for event in events:
            if learn := learners.get(type(event)):
                learn(self, event)

    def _clear(self, zones: int) -> None:
        self.faces: list[Row] = [[] for _ in range(zones)]
        self.up: list[list[bool]] = [[] for _ in range(zones)]
        self._came: list[list[int]] = [[] for _ in range(zones)]
        self.jumbled = [0] * zones

    def _began(self, event: Began) -> None:
        if not event.kept:
            self._clear(len(self.faces))
            self.faces[DECK], self.up[DECK] = [None] * self._size, [False] * self._size
            self._came[DECK] = [0] * self._size
        self.opened, self.mislaid = frozenset(), frozenset()

    def _chose(self, event: Chose) -> None:
        self._choices += 1

    def _moved(self, event: Moved) -> None:
        lots = event.lots
        if lots[0].seen == SEEN_BY_ALL and len(lots) == 1 and not event.under:
            self._move_one(lots[0], event.to[0], event.face_up)
        else:
            self._move([lot_seen_by(lot, self.viewer) for lot in lots], event)

    def _move_one(self, lot: Lot, target: int, face_up: bool) -> None:
        """As `_move`, and five times as fast, for the commonest move: of one card that everyone sees."""
        zone, face = lot.zone, lot.cards[0]
        row = self.faces[zone]
        if lot.placed & self.viewer and lot.places and lot.places[0] >= self.jumbled[zone]:
            place = lot.places[0]
        else:
            place, self.jumbled[zone] = row.index(face if face in row else None), len(row) - 1
        del row[place], self.up[zone][place], self._came[zone][place]
        self.faces[target].append(face)
        self.up[target].append(face_up)
        self._came[target].append(self._choices)

    def _move(self, lots: list[Lot], event: Moved) -> None:
        if event.how == "deal" and len(lots) > 1:
            taken = self._dealt(lots)
        else:
            taken = [self._taken(lot.zone, list(lot.cards), lot.places, event.picked) for lot in lots]
        below = 0
        for lot, target, (faces, in_order) in zip(lots, event.to, taken, strict=True):
            at, count = below if event.under else len(self.faces[target]), len(faces)
            self.faces[target][at:at] = faces
            self.up[target][at:at] = [event.face_up] * count
            self._came[target][at:at] = [self._choices] * count
            below += count
            if self.jumbled[target] > at:
                self.jumbled[target] += count
            elif not in_order and None in lot.cards:
                self.jumbled[target] = at + count

    def _dealt(self, lots: list[Lot]) -> list[tuple[Row, bool]]:
        """A deal takes all its lots from one zone at one moment, so their places are read together."""
        cards, places = list[str | None](), list[int]()
        for lot in lots:
            cards += lot.cards
            places += lot.places or ()
        faces, in_order = self._taken(lots[0].zone, cards, places, False)
        each = len(lots[0].cards)
        return [(faces[at : at + each], in_order) for at in range(0, len(faces), each)]

    def _taken(self, zone: int, cards: Row, places: Sequence[int] | None, picked: bool) -> tuple[Row, bool]:
        """Takes the cards out. Gives their faces, and whether the seat could follow their places."""
        in_order = min(places or (-1,)) >= self.jumbled[zone]
        if not (places and in_order):
            places = self._likely(zone, cards, picked)
        row, up, came = self.faces[zone], self.up[zone], self._came[zone]
        if None in cards and any(row):
            cards = [face or row[place] for face, place in zip(cards, places, strict=True)]
        rest = len(row) - len(places)
        if min(places, default=rest) == rest:
            del row[rest:], up[rest:], came[rest:]
        else:
            for place in sorted(places, reverse=True):
                del row[place], up[place], came[place]
        return cards, in_order

    def _likely(self, zone: int, cards: Row, picked: bool) -> list[int]:
        """A spot for each card that leaves a zone, where the seat cannot follow the places."""
        unseen, up, came = cards.count(None), self.up[zone], self._came[zone]
        found = self._find(zone, cards) if unseen < len(cards) else []
        others = [place for place in range(len(up)) if place not in found] if found else range(len(up))
        # What was picked was there when the choice was made, and a card that lay face up would have been seen.
        late = self._choices if picked and self._picks_stay else self._choices + 1
        able = [place for place in others if came[place] < late and not up[place]] if unseen else ()
        able = able if len(able) >= unseen else others
        if 0 < unseen < len(able):
            self._blur(zone, able)
        self.jumbled[zone] = len(others) - unseen
        seen, rest = iter(found), iter(able)
        return [next(seen if face else rest) for face in cards]

    def _shown(self, event: Shown) -> None:
        for lot in event.lots:
            self._look(lot_seen_by(lot, self.viewer), event.to is None)

    def _turned(self, event: Turned) -> None:
        for lot in (lot_seen_by(each, self.viewer) for each in event.lots):
            row, up = self.faces[lot.zone], self.up[lot.zone]
            for face, place in zip(lot.cards, lot.places or (), strict=True):
                if row[place] != face or not up[place]:
                    place = next((at for at in range(len(row)) if row[at] == face and up[at]), place)
                up[place] = False

    def _opened(self, event: Opened) -> None:
        lot = lot_seen_by(event.lot, self.viewer)
        self._look(lot, False)
        places = self._find(lot.zone, lot.cards)
        for rows in (self.faces, self.up, self._came):
            rows[lot.zone] = [rows[lot.zone][place] for place in places]  # pyright: ignore
        self.jumbled[lot.zone] = 0
        self.opened |= {lot.zone}

    def _shuffled(self, event: Shuffled) -> None:
        lot = lot_seen_by(event.lot, self.viewer)
        self._blur(lot.zone, range(len(lot.cards)))
        self.jumbled[lot.zone] = 0
        self._look(lot, False)

    def _look(self, lot: Lot, up: bool) -> None:
        row = self.faces[lot.zone]
        if lot.places is not None and min(lot.places, default=0) >= self.jumbled[lot.zone]:
            places = lot.places
            for place, face in zip(places, lot.cards, strict=True):
                row[place] = row[place] or face
        else:
            places = self._find(lot.zone, lot.cards)
            self.jumbled[lot.zone] = len(row)
        for place in places if up else ():
            self.up[lot.zone][place] = True

    def _find(self, zone: int, cards: Sequence[str | None]) -> list[int]:
        """A spot for each card that was seen, where it is not known which one it came from."""
        row, places = self.faces[zone], list[int]()
        rest = row.copy()
        for face in filter(None, cards):
            place = rest.index(face if face in rest else None)
            row[place], rest[place] = face, ""
            places.append(place)
        return places

    def _blur(self, zone: int, places: Sequence[int]) -> None:
        """Any of the cards in these spots may now be in any of them."""
        row, up = self.faces[zone], self.up[zone]
        if not any(row) and True not in up:
            return
        self.mislaid = self.mislaid.union([face for place in places if (face := row[place])])
        for place in places:
            row[place], up[place] = None, False

    _LEARNERS: ClassVar[dict[type, Callable[[Any, Any], None]]] = {
        Began: _began, Chose: _chose, Moved: _moved, Shown: _shown, Turned: _turned, Opened: _opened,
        Shuffled: _shuffled,
    }  # fmt: skip
