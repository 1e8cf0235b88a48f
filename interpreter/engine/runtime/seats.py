"""Who is in, and whose turn comes next."""

from collections.abc import Sequence
from functools import lru_cache

from ....dsl.base import limits
from ....dsl.base.cards import Number
from ..errors import Fault
from ..model.arithmetic import whole
from ..model.events import Left
from .core import Core
from .primitives import builtin

_ROUND = limits.PLAYERS


@lru_cache(maxsize=4096)
def clockwise(seats: tuple[int, ...], first: int) -> tuple[int, ...]:
    """The seats in order from `first`, which need not be among them."""
    there = 0
    for seat in seats:
        there |= 1 << seat
    if there.bit_count() == len(seats):
        there, found = there >> first | (there & (1 << first) - 1) << _ROUND - first, [0] * len(seats)
        for place in range(len(seats)):
            found[place] = ((there & -there).bit_length() - 1 + first) % _ROUND
            there &= there - 1
        return tuple(found)
    keys = [seat if seat >= first else seat + _ROUND for seat in seats]
    keys.sort()
    return tuple([key % _ROUND for key in keys])


@builtin("left_of")
def left_of(core: Core, seat: int, places: Number = 1) -> int:
    """Among those still in. Anticlockwise if `places` is below 0."""
    players = core.players
    if places == 1 and len(players) == core.n:
        return (seat + 1) % core.n
    places = whole(places, "A number of places")
    if places == 0:
        return seat
    if not players:
        raise Fault("no-value/player")
    if places > 0:
        return clockwise(players, seat + 1)[(places - 1) % len(players)]
    return clockwise(players, seat)[places % len(players)]


@builtin("right_of")
def right_of(core: Core, seat: int, places: Number = 1) -> int:
    return left_of(core, seat, -places)


@builtin("seat")
def seat_numbered(core: Core, number: Number) -> int:
    if number not in range(core.n):
        raise Fault("no-value/seat", seat=number)
    return int(number)


@builtin("team")
def team_of(core: Core, seat: int, keys: Sequence[int] | None = None) -> tuple[int, ...]:
    """Where teams change, `keys` has one for each who is seated, the same for those of one team."""
    if keys is None:
        teams = core.code.program.teams or 1
        return clockwise(tuple([other for other in range(core.n) if other % teams == seat % teams]), core.dealer + 1)
    members: list[int] = []
    for own in range(len(keys)):
        if core.seated[own] == seat:
            for other in range(len(keys)):
                if keys[other] == keys[own]:
                    members.append(core.seated[other])
    return tuple(members) or (seat,)


@builtin("partner")
def partner_of(core: Core, seat: int, keys: Sequence[int] | None = None) -> int | None:
    if keys is None:
        return (seat + (core.code.program.teams or 1)) % core.n
    partner = clockwise(team_of(core, seat, keys), seat + 1)[0]
    return None if partner == seat else partner


def leave(core: Core, seats: Sequence[int], for_good: bool) -> None:
    going = tuple([seat for seat in (core.seated if for_good else core.players) if seat in seats])
    if not going:
        return
    core.players = tuple([seat for seat in core.players if seat not in going])
    if core.ear is not None:
        core.tell(Left(going, for_good))
    if for_good:
        core.seated = tuple(seat for seat in core.seated if seat not in going)
        if not core.seated:
            raise Fault("everyone-out")
