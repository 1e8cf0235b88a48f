"""Reads those who have bet: worlds in which they hold good hands are the likelier. `fits` is in the native subset."""

from collections.abc import Sequence

from ....dsl.base import limits
from ...engine.model.events import Began, Event, Wagered
from ...engine.model.luck import Luck
from ...engine.runtime.core import Core
from .hands import NO_HAND, SPOTS, TOP, Measure, strength

_SURE = 1 << 16
_BLUFFS = 8  # in a hundred: how often the worst hand bets, for each time that the best one does
_MOST_BOLDNESS = 6


def boldness(events: Sequence[Event], seat: int, pot: int) -> int:
    """Grows with each bet and raise that the seat has made in this deal, the more for a raise and for a large one."""
    bold = 0.0
    for event in reversed(events):
        if isinstance(event, Began):
            break
        if isinstance(event, Wagered):
            if event.seat == seat and event.word in ("bet", "raise"):
                bold += 0.6 + (event.word == "raise") + 2 * event.chips / max(pot, event.chips, 1)
            pot -= event.chips
    return min(round(bold), _MOST_BOLDNESS)


def fits(measures: tuple[Measure, ...], world: Core, bold: Sequence[int], met: list[int], luck: Luck) -> int:
    """How well the hands go with the bets, with some luck added. It is above 0 if the world is to be taken."""
    fit = _SURE
    for seat in world.players:
        if bold[seat]:
            best, likely = max(_strengths(measures, world, seat, met)), _SURE
            for _ in range(bold[seat] * len(measures)):
                likely = likely * best // TOP
            fit = fit * (_BLUFFS * _SURE + (100 - _BLUFFS) * likely) // (100 * _SURE)
    return fit - luck.below(_SURE)


def _strengths(measures: tuple[Measure, ...], world: Core, seat: int, met: list[int]) -> tuple[int, ...]:
    """Among the hands that this seat could hold."""
    world.fuel = limits.WORK
    scores = tuple([measure.seen(world, seat) for _, measure in enumerate(measures)])
    spot = SPOTS - len(measures) * (seat + 1)
    return tuple([0 if score == NO_HAND else strength(met, spot + at, score) for at, score in enumerate(scores)])
