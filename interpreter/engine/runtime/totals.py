"""The sums that some cards can make in a table of values."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ....dsl.base.cards import Number
from ..model.arithmetic import bounded
from ..subset import unique
from .core import Core
from .intrinsics import spent

_FEW = 6
_NARROW = 16  # units between the least and the most that a card is worth
_MOST_UNITS = 10**12  # so that a whole list of such values stays within 64 bits


class Totals:
    """It works in whole units where it can, because fractions are slow."""

    def __init__(self, values: Sequence[Sequence[Number]]) -> None:
        unit = math.lcm(*(value.denominator for each in values for value in each))
        is_small = all(max(abs(value), 1) * unit < _MOST_UNITS for each in values for value in each)
        self._unit = unit if is_small else 1
        self._values = [sorted({int(value * unit) if is_small else value for value in each}) or [0] for each in values]
        self._is_simple = all(len(each) <= 2 for each in self._values)
        self._is_narrow = is_small and all(len(each) <= 2 or each[-1] - each[0] <= _NARROW for each in self._values)

    def of(self, core: Core, cards: Sequence[int]) -> tuple[Number, ...]:
        if len(cards) > _FEW or not (self._is_simple or self._is_narrow):
            return self.worked_out(core, cards)
        sums = _remembered(self, tuple(cards))
        return sums if self._is_simple else spent(core, sums, 3 * len(cards))

    def worked_out(self, core: Core | None, cards: Sequence[int]) -> tuple[Number, ...]:
        fixed: Number = 0
        sums: Sequence[Number] = (0,)
        for card in cards:
            values = self._values[card]
            if len(values) == 1:
                fixed += values[0]
            else:
                sums = sorted(unique([total + value for total in sums for value in values]))
                if core is not None:
                    spent(core, sums, 3 * len(values))
        found: list[Number] = []
        for total in sums:
            found.append(bounded(fixed + total) if self._unit == 1 else _in_units(fixed + total, self._unit))
        return tuple(found)


@lru_cache(maxsize=4096)
def _remembered(totals: Totals, cards: tuple[int, ...]) -> tuple[Number, ...]:
    """Rules and strategies ask about the same hand again and again. So little work need not be paid for first."""
    return totals.worked_out(None, cards)


@lru_cache(maxsize=4096)
def _in_units(total: int, unit: int) -> Number:
    return bounded(Fraction(total, unit))
