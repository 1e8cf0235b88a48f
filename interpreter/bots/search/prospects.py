"""Who leads by the win rule, in a deal that is cut short. It is in the native subset."""

from collections.abc import Sequence
from typing import Any

from ....dsl.base import limits
from ...engine.errors import Fault
from ...engine.runtime.core import Core
from ...engine.runtime.executable import SideRule
from ...learning.standing import CHIP

_CLOSE = 5  # a lead of this much is worth half of any lead


def prospects(core: Core, sides: Sequence[SideRule]) -> list[int]:
    """From 0 to CHIP, how far ahead of the others each seat is by the win rule, as the cards lie now."""
    found = [0] * core.n
    for side in sides:
        scores = _scores_of(side, core)
        for seat, score in scores:
            lead = sum([_lead(score, other) for _, other in scores]) // len(scores)
            found[seat] += (CHIP + (lead if side.best is max else -lead)) // (2 * len(sides))
    return found


def _lead(score: Any, other: Any) -> int:
    if isinstance(score, tuple):
        return CHIP if score > other else -CHIP if score < other else 0
    return (score - other) * CHIP // (abs(score - other) + _CLOSE)


def _scores_of(side: SideRule, core: Core) -> list[tuple[int, Any]]:
    """Each player who has a score, and the score."""
    found: list[tuple[int, Any]] = []
    for seat in core.players:
        score = _score_of(side, core, seat)
        if score is not None:
            found.append((seat, score))
    return found


def _score_of(side: SideRule, core: Core, seat: int) -> Any:
    """None if the hand does not qualify, or cannot be scored yet."""
    core.fuel = limits.WORK
    try:
        return side.score(core, core.v, core.z, seat)
    except Fault:
        return None
