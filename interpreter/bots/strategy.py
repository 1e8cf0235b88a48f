"""Plays a strategy that a rule file holds. `check` has made sure that it reads only what its player can see."""

from collections.abc import Sequence
from typing import Any

from ...dsl.base import limits
from ...dsl.typed.expressions import Call, Expr
from ...dsl.typed.program import Advice
from ...dsl.typed.walk import walk
from ..engine.errors import Fault
from ..engine.model.menus import SHORT, Chosen, Form, Menu, Offer, Subsets
from ..engine.model.offers import columns, drawn, random_move
from ..engine.model.places import number_of
from ..engine.model.rng import Dice
from ..engine.model.sieve import Sieve
from ..engine.play.game import Game
from ..engine.runtime.core import Core
from ..engine.subset import unique
from .base import Reflex

_LONGEST_RANGE = 1000
_AS_NUMBERS = {"place": "number", "places": "numbers"}


class Strategy(Reflex):
    """The first line that gives a legal move is taken; if none does, any move. Playing is in the native subset."""

    def __init__(self, game: Game, name: str) -> None:
        self._game, self._name, lines = game, name, game.program.strategies[name]
        self._lines = tuple(Line(game, advice) for advice in lines)
        self._takes_chances = any(isinstance(node, Call) and node.name == "chance" for node in walk(*lines))

    def react(self, core: Core, seat: int, menu: Menu, dice: Dice) -> Chosen:
        core.fuel = limits.WORK
        if self._takes_chances:
            core.dice = dice
        move = self._advised(core, seat, menu, dice)
        core.dice = None
        return random_move(menu, dice) if move is None else move

    def _advised(self, core: Core, seat: int, menu: Menu, dice: Dice) -> Chosen | None:
        for line in self._lines:
            for offer in menu:
                move = line.move(core, seat, offer, dice)
                if move is not None:
                    return move
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return Strategy, (self._game, self._name)


class Line:
    def __init__(self, game: Game, advice: Advice) -> None:
        def function(expr: Expr) -> Any:
            return game.lowered.function(expr, advice.player, advice.offered)

        kinds = [f"{slot.item.kind}s" if slot.kind == "list" else slot.kind for slot in advice.slots]
        self._forms = frozenset(
            form.index
            for form in game.lowered.code.forms
            if form.word == advice.word and [_AS_NUMBERS.get(kind, kind) for kind in form.kinds] == kinds
        )
        self._test = advice.test and function(advice.test)
        self._picks = tuple(map(function, advice.picks))
        self._are_lists = tuple(pick.type.kind == "list" for pick in advice.picks)

    def move(self, core: Core, seat: int, offer: Offer, dice: Dice) -> Chosen | None:
        form, values = offer
        if form.index not in self._forms:
            return None
        short = values.up_to(SHORT) if isinstance(values, Sieve) else None
        if short is not None and short:
            return self._among(core, seat, form, short, dice)
        return self._among(core, seat, form, values, dice)

    def _among(self, core: Core, seat: int, form: Form, values: Any, dice: Dice) -> Chosen | None:
        slots = columns(form, values)
        offered = _offered(form.kinds[0], slots[0]) if form.kinds else ()
        try:
            if self._test and not self._test(core, core.v, core.z, seat, offered):
                return None
            wishes = tuple([pick(core, core.v, core.z, seat, offered) for _, pick in enumerate(self._picks)])
        except Fault:
            # A line that cannot be worked out, such as the first of no cards, does not apply.
            return None
        if not self._picks:
            return form, drawn(values, dice)
        picked = tuple(
            [_picked(kind, slots[at], wishes[at], self._are_lists[at]) for at, kind in enumerate(form.kinds)]
        )
        if 0 in tuple([len(each) for _, each in enumerate(picked)]):
            return None
        value = picked[0][0] if len(form.kinds) == 1 else tuple([each[0] for _, each in enumerate(picked)])
        return (form, value) if value in values else None


def _offered(kind: str, values: Any) -> Any:
    if kind in ("place", "places"):
        return tuple([number_of(place) for place in (_cards_in(values) if kind == "places" else values)])
    if kind == "cards":
        return _cards_in(values)
    return values if len(values) <= _LONGEST_RANGE else (values[0], values[-1])


def _cards_in(lots: Any) -> tuple[int, ...]:
    return lots.cards if isinstance(lots, Subsets) else unique([card for cards in lots for card in cards])


def _picked(kind: str, values: Any, wish: Any, is_list: bool) -> Any:
    """A list of what the slot is filled with, which is empty if nothing will do. `none` may be a legal pick."""
    if is_list:
        return _legal(kind, values, wish)
    if kind == "number" and wish is not None:
        return _nearest(values, wish)
    return _legal(kind, values, [wish])


def _nearest(values: Any, wish: Any) -> Any:
    """Of two that are as near, the higher. A fraction that is not on offer is rounded down first."""
    if isinstance(values, range):
        return [min(max(wish // 1, values[0]), values[-1])]
    wish = wish if wish in values else wish // 1
    found = sorted([(abs(each - wish), -each, place) for place, each in enumerate(values) if each is not None])
    return [values[place] for _, _, place in found[:1]]


def _legal(kind: str, values: Any, wishes: Sequence[Any]) -> Any:
    """As many of the cards as may be taken, or else the first wish that is on offer."""
    if kind in ("place", "places"):
        places = _cards_in(values) if kind == "places" else values
        wishes = [place for wish in wishes for place in places if number_of(place) == wish]
    if isinstance(values, range):
        # For anything but an int, `in` would go through the whole range.
        whole = [wish.numerator for wish in wishes if wish is not None and wish.denominator == 1]
        return [wish for wish in whole if wish in values][:1]
    if isinstance(values, Subsets):
        return [values.like([card for card in wishes if card in values.cards][: values.most])]
    if kind in ("cards", "places"):
        within = [(-len(cards), place) for place, cards in enumerate(values) if all(card in wishes for card in cards)]
        return [values[place] for _, place in sorted(within)[:1]]
    return [values[values.index(wish)] for wish in wishes if wish in values][:1]
