"""A betting round.

`level` is the total that each must meet, `raised` what the last full bet or raise added, and `bets` how many
full ones there have been. `faced[seat]` is the level at which the seat last acted, or -1: a player may raise
again only if the level has risen by a full raise since, which is how short all-ins add up.
"""

from ...dsl.cards import Number
from .chips import CHIPS
from .core import Core
from .errors import Fault
from .events import Paid, Wagered
from .menus import BET, CALL, CHECK, FOLD, PLAIN, RAISE, Menu
from .numbers import natural

# In place of a count of bets. A bring-in is completed to a full bet, which reopens the round for all.
_BRING_IN = -1
_CHECK: Menu = ((CHECK, PLAIN),)
_FOLD_OR_CALL: Menu = ((FOLD, PLAIN), (CALL, PLAIN))


def open_round(core: Core, first: int, least: Number) -> None:
    """A blind is the round's first bet. A smaller forced bet is a bring-in: its poster has acted."""
    core.turn = first
    if core.level >= least and core.level:
        core.raised, core.bets = core.level, 1
    elif core.level:
        core.bets = _BRING_IN
        core.faced = [stake if stake == core.level else -1 for stake in core.staked]


def next_to_bet(core: Core) -> bool:
    """Puts the next player who must act in `core.seat`. False if the round is over."""
    players, stack, n = core.players, core.stack, core.n
    if len(players) < 2:
        return False
    seat, level, faced = core.turn, core.level, core.faced
    for _ in range(n):
        if seat >= n:
            seat = 0
        if faced[seat] < level and stack[seat] and seat in players:
            if 0 in stack and not any(stack[other] for other in players if other != seat):
                # With nobody left to bet against, there are only chips that others really put in to meet.
                core.level = max(core.staked)
                if core.staked[seat] == core.level:
                    return False
            core.seat = seat
            return True
        seat += 1
    return False


def bet_menu(core: Core, least: Number, most: Number | None, raises: Number | None) -> Menu:
    """The limits are on what a bet or raise adds."""
    if type(least) is not int or type(most) is not int:
        least, most = natural(least, CHIPS), None if most is None else natural(most, CHIPS)
    if least < 1 or (most is not None and most < least):
        raise Fault("bad-number/bet", least=least, most=most)
    seat, level = core.seat, core.level
    staked, faced = core.staked[seat], core.faced[seat]
    menu = _FOLD_OR_CALL if staked < level else _CHECK
    all_in = staked + core.stack[seat]
    step = least if core.raised < least else core.raised
    if most is not None and step > most:
        step = most
    if all_in <= level or (raises is not None and core.bets > raises):
        return menu
    if faced >= 0 and level - faced < step:
        return menu
    core.raised = step
    base = 0 if core.bets == _BRING_IN else level
    top = all_in if most is None or base + most > all_in else base + most
    return (*menu, (RAISE if level else BET, range(min(base + step, top), top + 1)))


def take_bet(core: Core) -> None:
    """Carries out the move that was chosen."""
    seat, form = core.seat, core.form
    chips = 0
    if form is FOLD:
        core.players = tuple([other for other in core.players if other != seat])
    elif form is not CHECK:
        staked, stack = core.staked[seat], core.stack[seat]
        if form is CALL:
            chips = min(core.level - staked, stack)
        else:
            total = core.value
            chips = total - staked
            added = total if core.bets == _BRING_IN else total - core.level
            if added >= core.raised:
                if core.bets == _BRING_IN:
                    core.faced = [-1] * core.n
                core.raised, core.bets = added, max(core.bets, 0) + 1
            core.level = total
        core.stack[seat] = stack - chips
        core.staked[seat] = staked + chips
        core.paid[seat] += chips
        core.pot += chips
    core.faced[seat] = core.level
    core.turn = seat + 1
    if core.history is not None:
        core.tell(Wagered(seat, form.word, chips, core.staked[seat], chips > 0 and not core.stack[seat]))


def close_round(core: Core) -> None:
    """Chips that nobody matched go back."""
    if core.level:
        staked = core.staked
        ordered = sorted(staked)
        if chips := ordered[-1] - (ordered[-2] if core.n > 1 else 0):
            seat = staked.index(ordered[-1])
            chips = min(chips, core.pot)
            core.stack[seat] += chips
            core.paid[seat] -= chips
            core.pot -= chips
            if core.history is not None:
                core.tell(Paid("return", ((None, seat, chips),)))
        core.staked = [0] * core.n
    core.faced = [-1] * core.n
    core.level = core.raised = core.bets = 0
