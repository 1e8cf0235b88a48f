"""What a seat knows as one vector. It is made of nothing but what is in that seat's view."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....dsl.library.types import NUMBER, Type
from ..codegen.driver import Lowered
from ..knowledge.displays import Shown, Sign, signs
from ..knowledge.tracker import Tracker
from ..runtime.core import CREDIT, Core
from .fields import HANDS
from .minutes import Minutes
from .parts import HAND_NUMBERS, Board, Parts, Vector, zeros
from .vocabulary import Vocabulary

_FLOAT = np.dtype(np.float32)

Track = Callable[[int], Tracker]  # gives a seat's, brought up to date


class _Seat(NamedTuple):
    """What is always the same for a seat. Of the signs that it sees, declared `numbers` need only be copied."""

    head: Vector
    hand: slice
    numbers: list[tuple[int, int]]  # to this place, from this slot
    signs: list[tuple[int, Sign]]


class Observations:
    """For one game and number of players."""

    def __init__(self, lowered: Lowered, vocabulary: Vocabulary) -> None:
        self._lowered, self.parts = lowered, Parts(vocabulary)
        self._seats = [self._seat(seat) for seat in range(vocabulary.players)]

    def _seat(self, seat: int) -> _Seat:
        parts, code = self.parts, self._lowered.code
        hand = parts.zones[code.layout.number("hand", seat)]
        found = _Seat(zeros(parts.moves), slice(hand, hand + len(parts.columns)), [], [])
        found.head[parts.seat + seat] = 1.0
        for other in range(parts.players):
            found.head[parts.still_in + other] = found.head[parts.seated + other] = 1.0
        rows = {each.name: parts.rows_of(each) for each in code.program.display}
        for sign in signs(code, parts.players, seat):
            board = parts.values[sign.name]
            at = board.start + rows[sign.name].index(sign.number) * board.width
            if sign.slot is not None and sign.type == NUMBER and sign.on != "zone":
                found.head[at] = 1.0
                found.numbers.append((at + 1, sign.slot))
            else:
                found.signs.append((at, sign))
        return found

    def of(self, core: Core, minutes: Minutes, seat: int, to_act: list[int], track: Track) -> NDArray[np.float32]:
        parts, v = self.parts, core.v
        head, hand, numbers, others = self._seats[seat]
        vector = minutes.vector(seat)
        if seat not in minutes.heads:
            minutes.heads[seat] = self._with_cards(head, track(seat))
        vector[: parts.moves] = minutes.heads[seat]
        out: Any = memoryview(vector)  # which takes numbers faster than the array does
        out[parts.dealer + core.dealer], out[parts.deal] = 1.0, core.deal
        for other in to_act:
            out[parts.to_act + other] = 1.0
        if len(core.players) < core.n:
            for other in range(core.n):
                out[parts.still_in + other], out[parts.seated + other] = other in core.players, other in core.seated
        if parts.pot is not None:
            self._put_chips(out, core, parts.pot)
        self._put_order(out, core, seat, track)
        out[parts.held] = out[hand]
        for at, slot in numbers:
            out[at] = v[slot]
        if others or parts.worth or parts.teams is not None:
            self._put_shown(out, Shown(self._lowered, core, track(seat)), seat)
        if minutes.told or minutes.confided[seat]:
            for at, (board, text) in (minutes.told | minutes.confided[seat]).items():
                _fill(out, board, at, text)
        for form, _ in core.menu if seat == core.seat else core.menu_of(seat):
            out[parts.asked + parts.words[form.word]] = 1.0
        if core.sealed and (sealed := core.sealed_by(seat)):
            word, *picks = core.code.notation.move(*sealed).split()
            out[parts.sealed : parts.sealed + parts.move_width] = parts.row(seat, word, tuple(picks))
        return np.frombuffer(vector, _FLOAT)

    def _put_chips(self, out: Vector, core: Core, pot: int) -> None:
        out[pot], out[pot + 1] = core.pot, core.round.level
        at = self.parts.chips
        for stack, start, staked, paid in zip(core.stack, core.start, core.round.staked, core.paid, strict=True):
            out[at], out[at + 1], out[at + 2], out[at + 3] = (
                0 if start == CREDIT else stack,
                stack - start,
                staked,
                paid,
            )
            at += 4

    def _with_cards(self, head: Vector, tracker: Tracker) -> Vector:
        parts, out, columns = self.parts, head[:], self.parts.columns
        for at, row, ups in zip(parts.zones, tracker.faces, tracker.up, strict=True):
            out[at + columns[None]] = row.count(None)
            for face in filter(None, row):
                out[at + columns[face]] += 1.0
            for face, is_up in zip(row, ups, strict=True) if True in ups else ():
                out[parts.face_up + columns[face]] += is_up
        for face in tracker.mislaid:
            out[parts.mislaid + columns[face]] = 1.0
        return out

    def _put_order(self, out: Vector, core: Core, seat: int, track: Track) -> None:
        parts, faces, columns = self.parts, core.code.pack.faces, self.parts.columns
        for zone, at in parts.orders:
            count = len(core.z[zone])
            if count == out[parts.zones[zone] + columns[None]]:
                continue
            if core.sight[zone] >> seat & 1:
                for card in core.z[zone]:
                    out[at + columns[faces[card]]] = count
                    count -= 1
            else:
                tracker = track(seat)
                for place in range(tracker.jumbled[zone], count):
                    if face := tracker.faces[zone][place]:
                        out[at + columns[face]] = count - place

    def _put_shown(self, out: Vector, shown: Shown, seat: int) -> None:
        parts, worth = self.parts, self._lowered.code.program.worth
        for at, sign in self._seats[seat].signs:
            if (value := shown.value(sign)) is not None:
                _fill(out, parts.values[sign.name], at, self._text(sign.type, value))
        if worth and parts.worth and (value := shown.worth()) is not None:
            _fill(out, parts.worth, parts.worth.start, self._text(worth.value.type, value))
        if parts.teams is not None:
            teams = shown.teams()
            for other, team in enumerate(teams):
                out[parts.teams + other] = team is not None and team == teams[seat]

    def _text(self, type: Type, value: Any) -> str:
        if type.kind not in HANDS:
            return self._lowered.code.notation.text(type, value)
        row = [value >> 20, *(value >> shift & 15 for shift in (16, 12, 8, 4, 0))] if isinstance(value, int) else value
        return " ".join(map(str, row[:HAND_NUMBERS]))


def _fill(out: Vector, board: Board, at: int, text: str) -> None:
    out[at] = 1.0
    for column, number in board.field.marks(text):
        out[at + 1 + column] += number
