"""What a seat knows as one vector. It is made of nothing but what is in that seat's view."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....dsl.library.types import NUMBER, Type
from ..codegen.driver import Lowered
from ..knowledge.displays import Shown, Sign, signs
from ..knowledge.tracker import Tracker
from ..model.zones import DECK
from ..runtime.core import CREDIT, NOBODY, Core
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
    shows_more: bool  # than those numbers


class Observations:
    """For one game and number of players."""

    def __init__(self, lowered: Lowered, vocabulary: Vocabulary, picks_stay: bool) -> None:
        self._lowered, self.parts, self._picks_stay = lowered, Parts(vocabulary), picks_stay
        self._seats = [self._seat(seat) for seat in range(vocabulary.players)]

    def minutes(self) -> Minutes:
        """For a new game."""
        parts, pack = self.parts, self._lowered.code.pack
        blanks = [] if pack.has_copies else [each.head[:] for each in self._seats]
        for blank in blanks:
            blank[parts.zones[DECK] + parts.columns[None]] = pack.size
        return Minutes(parts, blanks, self._picks_stay)

    def _seat(self, seat: int) -> _Seat:
        parts, code = self.parts, self._lowered.code
        hand = parts.zones[code.layout.number("hand", seat)]
        found = _Seat(zeros(parts.moves), slice(hand, hand + len(parts.columns)), [], [], False)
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
        return found._replace(shows_more=bool(found.signs or parts.worth) or parts.teams is not None)

    def of(self, core: Core, minutes: Minutes, seat: int, track: Track) -> NDArray[np.float32]:
        """This is called at every decision, so it makes no call that the game does not need."""
        parts, v, z = self.parts, core.v, core.z
        _, hand, numbers, _, shows_more = self._seats[seat]
        if core.history is not minutes.read:
            minutes.catch_up(core.history)
        out = minutes.rows[-parts.size :]
        if minutes.own[seat]:
            minutes.put_own(out, seat)
        out[: parts.moves] = minutes.heads.get(seat) or self._with_cards(minutes, seat, track(seat))
        out[parts.held] = out[hand]
        out[parts.dealer + core.dealer] = 1.0
        out[parts.deal] = core.deal
        for at, slot in numbers:
            out[at] = v[slot]
        for zone, at, unknown in parts.orders:
            if z[zone] and len(z[zone]) != out[unknown]:
                self._put_order(out, at, core, zone, seat, track)
        if len(core.players) < core.n:
            for other in range(core.n):
                out[parts.still_in + other], out[parts.seated + other] = other in core.players, other in core.seated
        if parts.pot is not None:
            self._put_chips(out, core, parts.pot)
        if shows_more:
            self._put_shown(out, Shown(self._lowered, core, track(seat)), seat)
        if minutes.told[seat]:
            for at, (board, text) in minutes.told[seat].items():
                _fill(out, board, at, text)
        if core.waiting is not None:
            for other, _ in core.waiting:
                out[parts.to_act + other] = 1.0
        elif core.seat != NOBODY:
            out[parts.to_act + core.seat] = 1.0
        for form, _ in core.menu if seat == core.seat else core.menu_of(seat):
            out[parts.asked + parts.words[form.word]] = 1.0
        if core.sealed and (sealed := core.sealed_by(seat)):
            word, *picks = core.code.notation.move(*sealed).split()
            out[parts.sealed : parts.sealed + parts.move_width] = parts.row(seat, word, tuple(picks))
        return np.frombuffer(out, _FLOAT)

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

    def _with_cards(self, minutes: Minutes, seat: int, tracker: Tracker) -> Vector:
        parts, out, columns = self.parts, self._seats[seat].head[:], self.parts.columns
        for at, row, ups in zip(parts.zones, tracker.faces, tracker.up, strict=True):
            out[at + columns[None]] = row.count(None)
            for face in filter(None, row):
                out[at + columns[face]] += 1.0
            for face, is_up in zip(row, ups, strict=True) if True in ups else ():
                out[parts.face_up + columns[face]] += is_up
        for face in tracker.mislaid:
            out[parts.mislaid + columns[face]] = 1.0
        if not self._lowered.code.pack.has_copies:  # which of two alike has moved, only a tracker can tell
            minutes.heads[seat] = out
        return out

    def _put_order(self, out: Vector, at: int, core: Core, zone: int, seat: int, track: Track) -> None:
        count = len(core.z[zone])
        if core.sight[zone] >> seat & 1:
            columns = self.parts.card_columns
            for card in core.z[zone]:
                out[at + columns[card]] = count
                count -= 1
        else:
            tracker = track(seat)
            for place in range(tracker.jumbled[zone], count):
                if face := tracker.faces[zone][place]:
                    out[at + self.parts.columns[face]] = count - place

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
