"""The main pot and the side pots."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.events import Won
from ...subset import unique
from ..core import PLAYING, Core
from ..primitives import verb
from ..seats import leave
from .betting import close_round
from .chips import give, shares


class Pot(NamedTuple):
    """`level` is the most that anyone paid towards this pot and those before it."""

    chips: int
    seats: tuple[int, ...]
    level: int


def has_side_pots(core: Core) -> bool:
    """In a game that allows them, there are some when someone still in is all in for less than another paid."""
    if not core.code.has_side_pots or 0 not in core.stack:
        return False
    most = max(core.paid)
    return any(not core.stack[seat] and core.paid[seat] < most for seat in core.players)


def pots(core: Core) -> list[Pot]:
    """The pot divides at the all-in totals of the players still in."""
    players, paid, stack = core.players, core.paid, core.stack
    if not has_side_pots(core):
        return [Pot(core.pot, players, 0)]
    found: list[Pot] = []
    # Dead money, and chips carried over from an earlier deal, belong to the main pot.
    left, below, extra = core.pot, 0, core.pot - sum(paid)
    for level in sorted(unique([paid[seat] if not stack[seat] else max(paid) for seat in players])):
        layer = extra + sum(min(each, level) - min(each, below) for each in paid)
        chips, extra = max(layer, 0), min(layer, 0)
        if chips:
            found.append(Pot(chips, tuple(seat for seat in players if stack[seat] or paid[seat] >= level), level))
        left, below = left - chips, level
    if not found:
        return [Pot(core.pot, players, 0)]
    # What folded players paid above the highest all-in forms no pot of its own.
    found[-1] = Pot(found[-1].chips + left, found[-1].seats, found[-1].level)
    return found


def out_of_reach(core: Core, seat: int) -> int:
    """The chips that others put in beyond what this seat did."""
    chips = 0
    for paid in core.paid:
        chips += max(paid - core.paid[seat], 0)
    return chips


@verb("fold")
def fold(core: Core, seats: Sequence[int]) -> None:
    _take_along(core, seats)
    leave(core, seats, False)


@verb("eliminate")
def eliminate(core: Core, seats: Sequence[int]) -> None:
    _take_along(core, seats)
    leave(core, seats, True)


def _take_along(core: Core, going: Sequence[int]) -> None:
    """The last to leave a side pot have won it, since those who stay are all in for less."""
    if core.stage != PLAYING or not has_side_pots(core):
        return
    top = -1
    for seat in core.players:
        if seat not in going:
            if core.stack[seat]:
                return
            top = max(top, core.paid[seat])
    if top < 0:
        return
    close_round(core)
    found = pots(core)
    for number in range(len(found)):
        pot = found[number]
        if pot.level > top:
            amounts = shares(pot.chips, len(pot.seats))
            for place in range(len(amounts)):
                give(core, pot.seats[place], amounts[place])
            if core.ear is not None:
                core.tell(Won("last", pot.seats, tuple(amounts), number + 1, "", ()))
    for seat in range(core.n):
        core.paid[seat] = min(core.paid[seat], top)
