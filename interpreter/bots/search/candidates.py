"""Picks the moves that are worth trying, where there are too many to try them all."""

from collections.abc import Sequence

from ...engine.model.menus import BET, RAISE, Chosen, Menu
from ...engine.model.rng import Dice
from ...engine.model.sieve import Sieve
from ...engine.text.notation import Notation
from .policy import bet_sizes, some_numbers

FINALISTS = 16

_POOL = 2000  # of one kind of move
_SOUGHT = 30  # of a huge choice, whose moves each take a search


def candidates(menu: Menu, pot: int, level: int, price: int, dice: Dice) -> list[Chosen]:
    found: list[Chosen] = []
    for form, values in menu:
        if isinstance(values, range):
            values = bet_sizes(values, pot + price, level) if form in (BET, RAISE) else some_numbers(values)
        elif isinstance(values, Sieve):
            some = values.up_to(_POOL)
            values = list(dict.fromkeys(values.draw(dice) for _ in range(_SOUGHT))) if some is None else some
        elif len(values) > _POOL:
            values = [values[place] for place in sorted({0, *(dice.below(len(values)) for _ in range(_POOL))})]
        found += [(form, value) for value in values]
    return found


def finalists(moves: Sequence[Chosen], merits: Sequence[int], notation: Notation) -> list[Chosen]:
    """Those with the most merit. Parts do not always add up, so the best of each kind and size goes on too."""
    ranked = [moves[at] for at in sorted(range(len(moves)), key=lambda at: -merits[at])]
    best_of_kind = {(move[0], len(notation.picks(*move))): move for move in reversed(ranked)}
    varied = [move for move in ranked if move in best_of_kind.values()][: FINALISTS // 2]
    return list(dict.fromkeys(varied + ranked))[:FINALISTS]
