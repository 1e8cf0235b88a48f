"""What has happened in a deal, kept for all seats at once: the cards, the moves, and the latest that was told."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

from ..knowledge.witness import since
from ..model.events import (
    Began,
    Chose,
    Confided,
    Event,
    History,
    Lot,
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
from ..model.sight import SEEN_BY_ALL, masked, seen_by
from ..model.zones import EVERYONE, ONLOOKER
from .parts import Board, Parts, Picks, Vector, zeros

_MOVES_KEPT = 200  # whose rows may pile up


class Minutes:
    """`told` has for each seat the texts that it has heard, by their place in the vector.

    `heads` are by seat the start of its observation, with the cards that it knows. One is kept up as long as that
    takes no reasoning, and is otherwise dropped, to be made anew from the seat's tracker.
    """

    def __init__(self, parts: Parts, blanks: Sequence[Vector], picks_stay: bool) -> None:
        self._parts, self._blanks, self._picks_stay = parts, blanks, picks_stay
        self.read: History = ()
        self._begin()

    def _begin(self) -> None:
        self.rows = zeros(self._parts.size)  # the moves as an onlooker saw them, after room for a head
        self._moves = self._sealed = 0
        self._has_turned = False  # whether a card may lie face up
        self._late: tuple[int, ...] = ()  # the columns of cards that have moved since the latest choice
        self.heads: dict[int, Vector] = {}
        # By seat, the moves of which it saw more: each one's number, and its row.
        self.own: list[tuple[tuple[int, Vector], ...]] = [()] * self._parts.players
        self.told: list[dict[int, tuple[Board, str]]] = [{} for _ in self.own]

    def copy(self) -> Self:
        new = copy(self)
        new.heads = {seat: head[:] for seat, head in self.heads.items()}
        new.rows, new.own = self.rows[-self._parts.size :], self.own.copy()
        new.told = [each.copy() for each in self.told]
        return new

    def put_own(self, vector: Vector, seat: int) -> None:
        """Over the latest `rows`."""
        width = self._parts.move_width
        for number, row in self.own[seat]:
            if self._moves - number < self._parts.recalled:
                end = len(vector) - (self._moves - number) * width
                vector[end - width : end] = row

    def catch_up(self, history: Any) -> None:
        read, self.read = self.read, history
        # Nearly every look follows one card that was played for all to see, and that need not be sorted out.
        if history and (before := history[1]) and before[1] is read and self._played(before[0], history[0]):
            return
        waiting: Chose | None = None  # Its cards may be about to be played for all to see.
        for event in since(history, read):
            kind = type(event)
            if waiting and kind is not Told and kind is not Said:
                chosen, waiting = waiting, None
                if self._played(chosen, event):
                    continue
                self._chose(chosen, event if type(event) is Moved and event.picked else None)
            if type(event) is Chose:
                waiting = event
            elif type(event) is Moved:
                self._move(event)
            else:
                self._note(event)
        if waiting:
            self._chose(waiting, None)

    def _played(self, chose: Event, moved: Event) -> bool:
        """Does as `_chose` and `_move`, if the two events are of one card that is played for all to see."""
        if type(moved) is not Moved or type(chose) is not Chose or not moved.picked or moved.face_up:
            return False
        lot = moved.lots[0]
        if lot.seen != SEEN_BY_ALL or lot.cards != chose.picks or len(moved.to) != 1 or chose.outside:
            return False
        if self._sealed or self._has_turned or self._moves % _MOVES_KEPT == _MOVES_KEPT - 1:
            return False
        row, here, unknown, there = self._parts.play(chose.seat, chose.word, lot.cards, lot.zone, moved.to[0])
        self.rows += row
        self._moves, self._late = self._moves + 1, ()
        for head in self.heads.values():
            if head[here]:
                head[here] = 0.0
            else:
                head[unknown] -= 1.0
            head[there] = 1.0
        return True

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
            if event.kept:
                self._has_turned = True
            else:
                self.heads = {seat: blank[:] for seat, blank in enumerate(self._blanks)}
        elif isinstance(event, Shown | Turned | Opened | Shuffled):
            self.heads, self._has_turned = {}, True

    def _move(self, event: Moved) -> None:
        self._has_turned |= event.face_up
        for lot, to in zip(event.lots, event.to, strict=True) if self.heads else ():
            if lot.seen.count(lot.seen[0]) < len(lot.cards):
                self.heads = {}
                return
            self._shift(event, lot, to)

    def _shift(self, event: Moved, lot: Lot, to: int) -> None:
        parts, seen = self._parts, lot.seen[0]
        source, target, unknown = parts.zones[lot.zone], parts.zones[to], parts.columns[None]
        columns = tuple(map(parts.columns.__getitem__, lot.cards))
        for seat, head in list(self.heads.items()):
            if not seen >> seat & 1:
                if self._are_strange(event, lot, seat, head[source : source + unknown]):
                    head[source + unknown] -= len(columns)
                    head[target + unknown] += len(columns)
                else:
                    del self.heads[seat]
                continue
            if event.whole:
                head[source : source + unknown + 1] = parts.empty_zone
            else:
                for column in columns:
                    if head[source + column]:
                        head[source + column] = 0.0
                    else:
                        head[source + unknown] -= 1.0
            for column in columns:
                head[target + column] = 1.0
            if self._has_turned:
                for column in columns:
                    head[parts.face_up + column] = event.face_up
        if seen != EVERYONE:
            self._late += columns

    def _are_strange(self, event: Moved, lot: Lot, seat: int, known: Vector) -> bool:
        """Whether the seat can be sure that the cards, which it does not see, are none that it knows in their zone."""
        if event.picked and self._picks_stay and not lot.placed >> seat & 1 and not self._has_turned:
            # What was picked was there when the choice was made.
            for column in self._late:
                known[column] = 0.0
        return known.tobytes() == self._parts.no_cards

    def _add(self, seat: int, word: str, picks: Picks) -> None:
        self.rows += self._parts.row(seat, word, picks)
        self._moves += 1
        if self._moves % _MOVES_KEPT == 0:
            del self.rows[: -self._parts.size]

    def _chose(self, event: Chose, moved: Moved | None) -> None:
        if self._sealed:  # Such moves are told together, so the cards that move next may be another's.
            self._sealed, moved = self._sealed - 1, None
        public, self._late = event.outside or event, ()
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
        outside, viewers = seen_by(event, ONLOOKER), 1 << event.seat
        for seats in event.seen:
            viewers |= 0 if seats == EVERYONE else seats
        for seat, own in enumerate(self.own):
            seen = viewers >> seat & 1 and seen_by(event, 1 << seat)
            if isinstance(seen, Chose) and seen != outside and (seen.word, seen.picks) != (word, picks):
                row = self._parts.row(event.seat, seen.word, seen.picks)
                self.own[seat] = (*own[-self._parts.recalled :], (self._moves, row))

    def _tell(self, event: Told | Confided) -> None:
        board = self._parts.told[event.name]
        at = board.start + (event.seat or event.zone or 0) * board.width
        for seat, told in enumerate(self.told):
            if event.text is not None and (isinstance(event, Told) or seat in event.to):
                told[at] = board, event.text

    def _say(self, event: Said) -> None:
        if board := self._parts.said.get(event.words):
            for seat, values in zip(event.seats or (0,), event.values, strict=False):
                for told in self.told:
                    told[board.start + seat * board.width] = board, ", ".join(values)
