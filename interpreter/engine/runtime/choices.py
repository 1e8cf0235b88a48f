"""Puts a choice on a menu, with the values that pass its condition."""

from collections.abc import Sequence
from typing import Any

from ..model.menus import SHORT, Branches, Form, Lazy, Offer, Offers, Product, few
from ..model.sieve import Sieve, passes
from .core import NO_HOOKS, Core
from .intrinsics import spent

_EACH_TRY = 20  # units of work, beside the test's own


def new_menu() -> list[Offer]:
    return []


def offer(core: Core, menu: list[Offer], form: Form, seat: int, values: Any, can_be_huge: bool) -> list[Offer]:
    """Gives the menu. Where there are too many to try them all, the legal ones are searched for as they are needed."""
    if not form.tests:
        if values:
            menu.append((form, values))
    elif can_be_huge and isinstance(values, Lazy) and len(values) > SHORT:
        return _sifted(core, menu, form, seat, values)
    else:
        test, cost = form.tests[0]
        legal = [value for value in spent(core, few(values), cost + _EACH_TRY) if passes(core, form, test, seat, value)]
        if legal:
            menu.append((form, legal))
    return menu


def offer_rows(
    core: Core, menu: list[Offer], form: Form, seat: int, rows: Sequence[Any], can_be_huge: bool
) -> list[Offer]:
    """Each row has the values of every slot, of which any go together."""
    branches = Branches([each for each in [Product(row) for row in rows] if each.size])
    if branches.size <= SHORT:
        return offer(core, menu, form, seat, [value for row in branches.rows for value in row], False)
    return offer(core, menu, form, seat, branches, can_be_huge)


def _sifted(core: Core, menu: list[Offer], form: Form, seat: int, candidates: Any) -> list[Offer]:
    table = core.copy()
    table.history, table.ear, table.orders, table.hooks = None, None, None, NO_HOOKS
    table.menu, table.waiting = (), None
    sieve = Sieve(table, core.code.pack, form, seat, candidates)
    core.fuel -= sieve.work
    if sieve:
        menu.append((form, sieve))
    elif core.orders is not None and sieve.is_unsure:  # only a game that is recorded takes typed moves
        menu = menu if isinstance(menu, Offers) else Offers(menu)
        menu.unsure += ((form, sieve),)
    return menu
