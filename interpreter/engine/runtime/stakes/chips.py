"""Chips move between the players, the pot and the bank, and always add up to the same."""

from collections.abc import Sequence

from .....dsl.base import limits
from .....dsl.base.cards import Number
from ...errors import Fault
from ...model.arithmetic import natural
from ...model.events import Paid
from ...subset import unique
from ..core import CREDIT, Core
from ..seats import clockwise

CHIPS = "A number of chips"


def charge(core: Core, dues: Sequence[tuple[int, Number]], live: bool, dead: bool) -> None:
    """Into the pot, as far as each stack goes.

    A `live` payment counts in the next betting round. A `dead` one is nobody's stake, and so lies in the main pot.
    """
    payments: list[tuple[int | None, int | None, int]] = []
    for seat, due in dues:
        due = due if type(due) is int and due >= 0 else natural(due, CHIPS)
        chips = due if due < core.stack[seat] else all_of(core, seat)
        if dead:
            core.stack[seat] -= chips
            core.pot += chips
        else:
            put_in(core, seat, chips)
        if live:
            # The others must meet the whole blind, even if its poster could not.
            round = core.round
            if round.staked[seat] + due > round.level:
                round.level = round.staked[seat] + due
            round.staked[seat] += chips
            if round.level >= limits.NUMBER:
                raise Fault("limit/chips")
        if core.ear is not None and chips:
            payments.append((seat, None, chips))
    if core.ear is not None and payments:
        core.tell(Paid("post" if live else "collect", tuple(payments)))


def put_in(core: Core, seat: int, chips: int) -> None:
    core.stack[seat] -= chips
    core.pot += chips
    paid = core.paid[seat] = core.paid[seat] + chips
    # Chips that go in and out of the pot again and again are counted each time.
    if paid > CREDIT and sum(core.paid) >= limits.NUMBER:
        raise Fault("limit/chips")


def all_of(core: Core, seat: int) -> int:
    """What is paid of a debt that takes the whole stack. Credit must never run out unnoticed."""
    if core.start[seat] == CREDIT:
        raise Fault("limit/credit")
    return core.stack[seat]


def award(core: Core, gifts: Sequence[tuple[int, Number]]) -> None:
    """Out of the pot, as far as it goes."""
    payments = [(None, seat, give(core, seat, min(natural(chips, CHIPS), core.pot))) for seat, chips in gifts]
    if core.ear is not None and any(chips for _, _, chips in payments):
        core.tell(Paid("award", tuple(payment for payment in payments if payment[2])))


def award_shared(core: Core, chips: Number, seats: Sequence[int]) -> None:
    seats = clockwise(unique(seats), core.dealer + 1)
    amounts = shares(min(natural(chips, CHIPS), core.pot), len(seats))
    award(core, [(seat, amounts[place]) for place, seat in enumerate(seats)])


def pay(core: Core, debts: Sequence[tuple[int | None, int | None, Number]]) -> None:
    """None is the bank."""
    payments: list[tuple[int | None, int | None, int]] = []
    for payer, payee, due in debts:
        chips = natural(due, CHIPS)
        if payer is not None and chips >= core.stack[payer]:
            chips = all_of(core, payer)
        _credit(core, payer, -chips)
        _credit(core, payee, chips)
        # Only the bank adds to the chips at the table, so this bounds every stack, pot and result.
        if payer is None and sum(core.start) - core.bank >= limits.NUMBER:
            raise Fault("limit/chips")
        if core.ear is not None and chips and payer != payee:
            payments.append((payer, payee, chips))
    if core.ear is not None and payments:
        core.tell(Paid("pay", tuple(payments)))


def _credit(core: Core, account: int | None, chips: int) -> None:
    if account is None:
        core.bank += chips
    else:
        core.stack[account] += chips


def give(core: Core, seat: int, chips: int) -> int:
    if core.pot > core.figures.peak:
        core.figures.peak = core.pot
    core.pot -= chips
    core.stack[seat] += chips
    return chips


def shares(chips: int, ways: int) -> list[int]:
    """Equal shares, with the chips left over going one each to the first."""
    share, odd = divmod(chips, ways or 1)
    return [share + (place < odd) for place in range(ways)]
