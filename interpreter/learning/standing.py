"""How well each seat stands, in a game that may not be over. It is in the native subset, so it has no floats."""

from ...dsl.base import limits
from ...dsl.base.cards import Number
from ..engine.errors import Fault
from ..engine.runtime.core import Core
from ..engine.runtime.executable import Formula

CHIP = 1 << 10  # or point, as it is counted here
_MOST = 1 << 42  # chips or points that count, so that sums of them fit a machine's word
# Rivals count for less than oneself, so that a game in which all win or lose together still has something to play for.
_RIVALS_TO_ONE = 2


def standing(core: Core, payoff: Formula | None) -> list[int]:
    """In a game for points, the payoff as if it ended now, less a part of what the rivals have on average.

    In a game for chips, those won so far and an equal share of the pot, which the eliminated do not get.
    """
    if payoff is None:
        found = [counted(chips - core.start[seat]) for seat, chips in enumerate(core.stack)]
        for seat in core.players:
            found[seat] += counted(core.pot) // len(core.players)
        return found
    points, sides = _points(core, payoff), core.code.program.teams or core.n
    whole, parts = sum(points), _RIVALS_TO_ONE * max(core.n - core.n // sides, 1)
    return [own - (whole - sum(points[seat % sides :: sides])) // parts for seat, own in enumerate(points)]


def _points(core: Core, payoff: Formula) -> list[int]:
    if core.payoffs:
        return [counted(score) for score in core.payoffs]
    points = [0] * core.n
    try:
        for seat in range(core.n):
            core.fuel = limits.WORK
            points[seat] = counted(payoff(core, core.v, core.z, seat))
    except Fault:
        # The formula need only make sense at the end.
        return [0] * core.n
    return points


def counted(score: Number) -> int:
    whole = score.numerator // score.denominator
    if abs(whole) >= _MOST:
        return _MOST * CHIP * (1 if whole > 0 else -1)
    return whole * CHIP + score.numerator % score.denominator * CHIP // score.denominator
