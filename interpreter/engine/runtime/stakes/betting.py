"""A betting round.

`level` is the total that each must meet, `raised` what the last full bet or raise added, and `bets` how many
full ones there have been. `faced[seat]` is the level at which the seat last acted, or -1: a player may raise
again only if the level has risen by a full raise since, which is how short all-ins add up. `full` is the level that
the last full bet or raise made. For the player to act, a bet or raise adds to `base`, and is a full one if it adds
`enough`.
"""

from .....dsl.base import limits
from .....dsl.base.cards import Number
from ...errors import Fault
from ...model.arithmetic import natural
from ...model.events import Paid, Wagered
from ...model.menus import BET, CALL, CHECK, FOLD, PLAIN, RAISE, Form, Menu, Offer
from ..core import CREDIT, NOBODY, Core
from ..primitives import builtin
from ..seats import clockwise
from .chips import CHIPS, all_of, put_in

# In place of a count of bets. A bring-in is completed to a full bet, which reopens the round for all.
_BRING_IN = -1
_CHECK, _FOLD, _CALL = (CHECK, PLAIN), (FOLD, PLAIN), (CALL, PLAIN)


def open_round(core: Core, first: int, least: Number) -> None:
    """A blind is the round's first bet. A smaller forced bet is a bring-in: its poster has acted."""
    round = core.round
    round.turn, round.opener = first, NOBODY
    if round.level and round.level >= least:
        round.full, round.raised, round.bets = round.level, round.level, 1
    elif round.level:
        round.bets = _BRING_IN
        round.faced = round.staked.copy()
        for seat in range(core.n):
            if round.faced[seat] != round.level:
                round.faced[seat] = -1


def next_to_bet(core: Core) -> bool:
    """Puts the next player who must act in `core.seat`. False if the round is over."""
    players = core.players
    if len(players) < 2:
        return False
    stack, round = core.stack, core.round
    for seat in clockwise(players, round.turn):
        if round.faced[seat] < round.level and stack[seat]:
            if 0 in stack and _is_alone(core, seat):
                # With nobody left to bet against, there are only chips that others really put in to meet.
                round.level = max(round.staked)
                if round.staked[seat] == round.level:
                    return False
            core.seat = seat
            return True
    return False


def _is_alone(core: Core, seat: int) -> bool:
    """Whether all the others are all in."""
    for other in core.players:  # noqa: SIM110
        if core.stack[other] and other != seat:
            return False
    return True


def whole_limits(least: Number, most: Number | None, raises: Number | None) -> tuple[int, int, Number]:
    """The limits as `bet_menu` takes them, with none as a number that is never reached."""
    least, top = natural(least, CHIPS), limits.NUMBER if most is None else natural(most, CHIPS)
    if not 1 <= least <= top:
        raise Fault("bad-number/bet", least=least, most="none" if most is None else most)
    return least, top, limits.NUMBER if raises is None else raises


def bet_menu(
    core: Core,
    bounds: tuple[int, int, Number],
    bring_in: Number | None,
    may_open: bool,
    half_bet_rule: bool,
    nothing_between: bool,
) -> Menu:
    """The bounds are the least and the most that a bet or raise adds, and the number of raises."""
    least, most, raises = bounds
    round, seat = core.round, core.seat
    level, step, staked, faced = round.level, round.raised, round.staked[seat], round.faced[seat]
    step = least if step < least else most if step > most else step
    if nothing_between and step > least:
        step = most
    all_in = staked + core.stack[seat]
    if core.start[seat] == CREDIT and (bring_in or min(core.stack) <= level + most):
        all_in = _credit(core)
    round.base = round.full if half_bet_rule or round.bets == _BRING_IN else level
    round.enough = (step + 1) // 2 if half_bet_rule else step
    if bring_in and not level:
        return _bring_in_menu(core, natural(bring_in, CHIPS), step, all_in)
    is_closed = faced >= round.full if half_bet_rule else faced >= 0 and level - faced < step
    if is_closed or all_in <= level or round.bets > raises or not (level or may_open):
        return (_FOLD, _CALL) if staked < level else (_CHECK,)
    round.raised = step
    low, top = round.base + step, round.base + most
    if top > all_in:
        low, top = low if low < all_in else all_in, all_in
    # Machine code for a learned bot must know each offer's form while it is translated.
    more = _sized(RAISE, low, top, nothing_between) if level else _sized(BET, low, top, nothing_between)
    return (_FOLD, _CALL, more) if staked < level else (_CHECK, more)


def _sized(form: Form, low: int, top: int, nothing_between: bool) -> Offer:
    return (form, _ends(low, top)) if nothing_between else (form, range(low, top + 1))


def _ends(low: int, top: int) -> tuple[int, ...]:
    return tuple([low, top] if low < top else [low])


def _bring_in_menu(core: Core, bring_in: int, step: int, all_in: int) -> Menu:
    round = core.round
    round.bets, round.bring_in, round.raised = _BRING_IN, bring_in, step
    if bring_in < step:
        round.enough = max(round.enough, bring_in + 1)
    return ((BET, _ends(min(bring_in, all_in), min(step, all_in))),)


def _credit(core: Core) -> int:
    """The largest total that everyone's credit can meet, so that nobody on credit ever calls short."""
    most, staked, stack = limits.NUMBER, core.round.staked, core.stack
    for seat in core.players:
        if staked[seat] + stack[seat] < most:
            most = staked[seat] + stack[seat]
    return most


def take_bet(core: Core) -> None:
    """Carries out the move that was chosen."""
    round, seat, form = core.round, core.seat, core.form
    chips = 0
    if form is FOLD:
        place = core.players.index(seat)
        core.players = core.players[:place] + core.players[place + 1 :]
    elif form is not CHECK:
        if form is CALL:
            chips = round.level - round.staked[seat]
            chips = all_of(core, seat) if chips > core.stack[seat] else chips
        else:
            total: int = core.value
            chips = total - round.staked[seat]
            _raise_level(core, total)
        round.staked[seat] += chips
        put_in(core, seat, chips)
    round.faced[seat] = round.level
    round.turn = seat + 1
    if core.history is not None:
        core.tell(Wagered(seat, form.word, chips, round.staked[seat], chips > 0 and not core.stack[seat]))


def _raise_level(core: Core, total: int) -> None:
    round = core.round
    added = total - round.base
    if added >= round.enough:
        if round.bets == _BRING_IN:
            round.faced, round.bets = [-1] * core.n, 0
        round.full, round.raised = total, added if added > round.raised else round.raised
        round.bets += 1
    if round.opener == NOBODY:
        round.opener = core.seat
    # The others must meet the whole bring-in, even if the first to act could not.
    round.level = total if total > round.bring_in else round.bring_in


def close_round(core: Core) -> None:
    """Chips that nobody matched go back."""
    round = core.round
    if round.level:
        most = second = 0
        for stake in round.staked:
            if stake > most:
                most, second = stake, most
            elif stake > second:
                second = stake
        if most > second:
            seat, chips = round.staked.index(most), min(most - second, core.pot)
            core.stack[seat] += chips
            core.paid[seat] -= chips
            core.pot -= chips
            if core.ear is not None:
                core.tell(Paid("return", ((None, seat, chips),)))
        round.staked = [0] * core.n
    round.faced = [-1] * core.n
    round.level = round.full = round.raised = round.bets = round.bring_in = 0


@builtin("first_bettor")
def first_bettor(core: Core) -> int | None:
    return None if core.round.opener == NOBODY else core.round.opener
