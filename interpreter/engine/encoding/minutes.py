"""What has happened in a deal, kept for all seats at once: the cards, the moves, and the latest that was told."""

from copy import copy
from typing import Self

from ..knowledge.witness import since
from ..model.events import (
    Began,
    Chose,
    Confided,
    Event,
    History,
    Moved,
    Opened,
    Said,
    Sealed,
    Shown,
    Shuffled,
    Told,
    Turned,
    Wagered,
)
from ..model.sight import masked, seen_by
from ..model.zones import EVERYONE, ONLOOKER
from .parts import Board, Parts, Picks, Vector, zeros

_KEPT = 100_000  # numbers of old rows that may pile up


class Minutes:
    """`told` has by its place in the vector each text that all have heard, and `confided` those of each seat.

    `heads` are by seat the start of its latest observation, with the cards that it knew. They are kept up as long as
    cards move in plain sight, which takes no tracker, and are dropped when anything else happens to a card.
    """

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._read: History = ()
        self._begin()

    def _begin(self) -> None:
        self._rows = zeros(self._parts.size)  # as an onlooker saw them
        self._moves = self._sealed = 0
        self.heads: dict[int, Vector] = {}
        # By seat, the moves of which it saw more: each one's number, and its row.
        self._own: list[tuple[tuple[int, Vector], ...]] = [()] * self._parts.players
        self.told: dict[int, tuple[Board, str]] = {}
        self.confided: list[dict[int, tuple[Board, str]]] = [{} for _ in self._own]

    def copy(self) -> Self:
        new = copy(self)
        new.heads = {seat: head[:] for seat, head in self.heads.items()}
        new._rows, new._own = self._rows[-self._parts.size :], self._own.copy()
        new.told, new.confided = self.told.copy(), [each.copy() for each in self.confided]
        return new

    def vector(self, seat: int) -> Vector:
        """As long as an observation, and ending as one does in the latest moves as the seat saw them."""
        rows, width = self._rows[-self._parts.size :], self._parts.move_width
        for number, row in self._own[seat]:
            if self._moves - number < self._parts.recalled:
                end = len(rows) - (self._moves - number) * width
                rows[end - width : end] = row
        return rows

    def catch_up(self, history: History) -> None:
        events = since(history, self._read)
        self._read = history
        waiting: Chose | None = None  # Its cards may be about to be played for all to see.
        for event in events:
            if waiting and type(event) not in (Told, Said):
                self._chose(waiting, event if type(event) is Moved and event.picked else None)
                waiting = None
            if type(event) is Chose:
                waiting = event
            elif type(event) is Moved:
                self._move(event)
            else:
                self._note(event)
        if waiting:
            self._chose(waiting, None)

    def _note(self, event: Event) -> None:
        if type(event) is Told or type(event) is Confided:
            if event.name in self._parts.told:
                self._tell(event)
        elif type(event) is Wagered:
            self._add(event.seat, event.word, (str(event.total),))
        elif type(event) is Said:
            self._say(event)
        elif type(event) is Sealed:
            self._sealed += 1
        elif type(event) is Began:
            self._begin()
        elif isinstance(event, Shown | Turned | Opened | Shuffled):
            self.heads = {}

    def _move(self, event: Moved) -> None:
        parts, lot, up = self._parts, event.lots[0], float(event.face_up)
        if lot.seen.count(EVERYONE) < len(lot.cards) or len(event.lots) > 1 or parts.has_copies:
            self.heads = {}
            return
        source, target, columns = parts.zones[lot.zone], parts.zones[event.to[0]], parts.columns
        for face in lot.cards:
            column = columns[face]
            here, there, turned = source + column, target + column, parts.face_up + column
            for head in self.heads.values():
                if head[here]:
                    head[here] = 0.0
                else:
                    head[source + columns[None]] -= 1.0
                head[there] = 1.0
                if head[turned] != up:
                    head[turned] = up

    def _add(self, seat: int, word: str, picks: Picks) -> None:
        if len(self._rows) > self._parts.size + _KEPT:
            del self._rows[: -self._parts.size]
        self._rows += self._parts.row(seat, word, picks)
        self._moves += 1

    def _chose(self, event: Chose, moved: Moved | None) -> None:
        if self._sealed:  # Such moves are told together, so the cards that move next may be another's.
            self._sealed, moved = self._sealed - 1, None
        public = event.outside or event
        picks = masked(public.picks, public.seen, ONLOOKER)
        if moved and None in picks:
            lot = moved.lots[0]
            played = masked(lot.cards, lot.seen, ONLOOKER)
            picks = played if len(picks) == 1 else (*filter(None, picks), *played)
        self._add(event.seat, public.word, picks)
        if event.outside or picks != event.picks:
            self._add_own(event, public.word, picks)

    def _add_own(self, event: Chose, word: str, picks: Picks) -> None:
        """For each seat that was told more than an onlooker, who has this word and these picks."""
        outside = seen_by(event, ONLOOKER)
        for seat, own in enumerate(self._own):
            seen = seen_by(event, 1 << seat)
            if isinstance(seen, Chose) and seen != outside and (seen.word, seen.picks) != (word, picks):
                row = self._parts.row(event.seat, seen.word, seen.picks)
                self._own[seat] = (*own[-self._parts.recalled :], (self._moves, row))

    def _tell(self, event: Told | Confided) -> None:
        board = self._parts.told[event.name]
        at = board.start + (event.seat or event.zone or 0) * board.width
        if isinstance(event, Told):
            self.told[at] = board, event.text
        for seat, confided in enumerate(self.confided):
            if isinstance(event, Told):
                confided.pop(at, None)
            elif seat in event.to and event.text is not None:
                confided[at] = board, event.text

    def _say(self, event: Said) -> None:
        if board := self._parts.said.get(event.words):
            for seat, values in zip(event.seats or (0,), event.values, strict=False):
                self.told[board.start + seat * board.width] = board, ", ".join(values)
