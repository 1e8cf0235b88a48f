"""How good a hand is, beside the others that have been met in the same spot. It is in the native subset."""

from collections.abc import Callable, Sequence
from typing import Any

from ....dsl.base import limits
from ....dsl.library.types import Type
from ....dsl.typed.program import Formula
from ....dsl.typed.secrecy import Secrets
from ...engine.codegen.driver import Lowered
from ...engine.errors import Fault
from ...engine.runtime.core import Core

MET = 31  # hands that are kept for each spot, after their number
SPOTS = 251
TOP = 2 * MET  # the strength of a hand that beats them all
NO_HAND = -(1 << 61)

_LARGEST, _TIE_BREAK = 1 << 38, 1 << 20


class Measure:
    """A side of the win rule, or what the rules say that a hand is worth."""

    def __init__(self, lowered: Lowered, secrets: Secrets, formula: Formula, highest: bool) -> None:
        self._score = lowered.function(formula.value, formula.player)
        self._ordinal, self._sign = _ordinal(lowered, formula.value.type), 1 if highest else -1
        self._is_in_sight = not secrets.unseen(formula.value, frozenset(filter(None, [formula.player])))

    def true(self, core: Core, seat: int) -> int:
        """Higher is better. NO_HAND if the hand does not qualify, or cannot be scored yet."""
        try:
            score = self._score(core, core.v, core.z, seat)
        except Fault:
            return NO_HAND
        return NO_HAND if score is None else self._sign * self._ordinal(score)

    def telling(self, core: Core, seat: int, is_backwards: bool) -> int:
        """The seat's own hand; or, if hands are held backwards, the best of the others turned upside down."""
        if not is_backwards:
            return self.true(core, seat) if self._is_in_sight else self._seen(core, seat, seat)
        best = NO_HAND
        for other in core.players:
            best = best if other == seat else max(best, self._seen(core, other, seat))
        return best if best == NO_HAND else -best

    def _seen(self, core: Core, owner: int, seat: int) -> int:
        """By the cards that the seat can see, so that nobody in a playout acts on those still to be turned."""
        zones = list(core.z)
        for zone, cards in enumerate(zones):
            if not core.sight[zone] >> seat & 1:
                core.z[zone] = [card for card in cards if core.is_up(card)]
        score = self.true(core, owner)
        for zone, cards in enumerate(zones):
            core.z[zone] = cards
        return score


def _ordinal(lowered: Lowered, type: Type) -> Callable[[Any], int]:
    """A whole number that puts scores in their order, but for the last few tie-breaks."""
    items = tuple(_ordinal(lowered, item) for item in type.items[:2])

    def of_group(values: Any) -> int:
        first, second = _within(items[0](values[0]), _LARGEST), _within(items[1](values[1]), _TIE_BREAK)
        return 2 * _TIE_BREAK * first + second

    if type.kind == "ranked" and lowered.code.program.rankings[type.ranking].kinds:
        return _of_row
    return of_group if type.kind == "tuple" else _of_number


def _within(number: int, most: int) -> int:
    return min(max(number, 1 - most), most - 1)


def _of_number(number: Any) -> int:
    return _within(number.numerator, limits.NUMBER // 64) * 8 // number.denominator


def _of_row(row: Sequence[int]) -> int:
    found = 0
    for at in range(5):
        found = 128 * found + (_within(row[at], 64) if at < len(row) else -64)
    return found


def strength(met: list[int], spot: int, score: int) -> int:
    """From 0 to TOP, and about evenly spread. The first hands of a spot are kept, to measure the later ones by."""
    first = spot % SPOTS * (MET + 1)
    count = met[first]
    if count < MET:
        met[first], met[first + count + 1], count = count + 1, score, count + 1
    beaten = 0
    for at in range(first + 1, first + count + 1):
        beaten += int(score > met[at]) + int(score >= met[at])
    return beaten * MET // count
