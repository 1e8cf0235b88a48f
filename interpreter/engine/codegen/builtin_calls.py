"""The code for a built-in: a call of its function in the runtime, unless it is short enough to write out."""

import ast
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import cast

from ....dsl.base import limits
from ....dsl.base.cards import RANKS
from ....dsl.library.types import CARDS
from ....dsl.library.words import CATEGORIES
from ....dsl.typed.constants import Constants
from ....dsl.typed.deck import card_values, keys_of
from ....dsl.typed.expressions import Call, Constant, Convert, Expr, Group, Place
from ....dsl.typed.rankings import Ranking
from .. import poker
from ..model.menus import one_of_each
from ..runtime import copies, intrinsics, primitives
from ..runtime.executable import Code
from ..runtime.lots import Lots
from ..runtime.melds import leftover, listing, tables
from ..subset import unique
from .operator_calls import is_nested
from .python_ast import Emitter

# A, B and C are the arguments. Each stands once, so it is worked out once.
_TEMPLATES = {
    "players": "core.players", "seated": "core.seated", "winners": "core.winners", "dealer": "core.dealer",
    "pot": "core.pot", "deal_number": "core.deal", "stack": "core.stack[A]", "staked": "core.round.staked[A]",
    "to_call": "core.round.level - core.round.staked[A]", "folded": "A not in core.players", "count": "len(A)",
    "reversed": "A[::-1]", "any": "any(A)", "all": "all(A)", "abs": "abs(A)", "floor": "A // 1", "ceil": "-(-A // 1)",
}  # fmt: skip
_HANDS = {
    "poker": (poker.high, max),
    "ace_to_five": (poker.ace_to_five, min),
    "deuce_to_seven": (poker.deuce_to_seven, min),
}


def lower_call(py: Emitter, code: Code, call: Call, given: list[ast.expr]) -> ast.expr:
    """`given` is the code for the call's arguments."""
    name, pack = call.name, code.pack
    named = dict(zip("ABC", given, strict=False))
    if name in _TEMPLATES:
        return py.expr(_TEMPLATES[name], **named)
    if name in ("position", "distinct") and (lot := call.arguments[0].type.item).items and is_nested(pack, lot):
        return py.run(Lots(lot).position if name == "position" else Lots(lot).distinct, *given)
    if pack.names_copies and name == "position" and call.arguments[0].type.item.kind == "card":
        return py.call(copies.position, pack, *given)
    if pack.names_copies and name in ("shown", "played_by"):
        return py.run(copies.is_shown if name == "shown" else copies.played_by, *given)
    if function := primitives.BUILTINS.get(name):
        return py.run(function, *given) if function.__code__.co_varnames[0] == "core" else py.call(function, *given)
    if name in _HANDS:
        return _hand(py, code, call, given)
    match name:
        case "pack":
            return py.node(tuple(range(pack.size)))
        case "ranks":
            return py.node(pack.deck_ranks)
        case "suits":
            return py.node(tuple(map(pack.suit_names.index, code.program.deck.suits)))
        case "rank" | "suit":
            return py.expr("TABLE[A]", TABLE=pack.ranks if name == "rank" else pack.suits, **named)
        case "played_by":
            return py.call(intrinsics.sure, py.expr("core.by[A]", **named))
        case "first" | "top" if len(given) == 2:
            return py.call(intrinsics.first_few if name == "first" else intrinsics.top_few, *given)
        case "first" | "top":
            return py.expr("A[END]", A=_not_empty(py, call.arguments[0], given[0]), END=0 if name == "first" else -1)
        case "min" | "max":
            pick = min if name == "min" else max
            if isinstance(call.arguments[0], Group) and isinstance(given[0], ast.Tuple) and given[0].elts[1:]:
                return py.call(pick, *given[0].elts)
            return py.call(pick, _not_empty(py, call.arguments[0], given[0]))
        case "distinct":
            if call.type == CARDS:
                return py.call(one_of_each, given[0], pack.alike)
            return py.call(unique, *given)
        case "next_rank" | "previous_rank":
            return py.expr("TABLE[A]", TABLE=pack.next_ranks if name == "next_rank" else pack.previous_ranks, **named)
        case "sorted":
            items = given[0] if call.type.item.kind in ("card", "rank") else py.run(intrinsics.spent, given[0], 10)
            return py.call(intrinsics.by_rank, pack, items) if call.type == CARDS else py.call(sorted, items)
        case "chance":
            return py.expr("core.dice.below(1 << 32) < A * (1 << 32)", **named)
        case _:
            raise NotImplementedError(f"the built-in `{name}` has no code")


def _not_empty(py: Emitter, items: Expr, given: ast.expr) -> ast.expr:
    is_deck = isinstance(items, Convert) and isinstance(items.value, Place) and items.value.zone.name == "deck"
    return py.expr(
        "A or FAIL(KEY)", A=given, FAIL=intrinsics.fail, KEY="empty-deck/top" if is_deck else "no-value/empty"
    )


def _hand(py: Emitter, code: Code, call: Call, given: list[ast.expr]) -> ast.expr:
    rate, pick = _HANDS[call.name]
    if call.type.ranking:
        rate = _like_poker(code.program.rankings[call.type.ranking])
    pack, wilds = code.pack, cast(object, given[1] if given[1:] else ())
    if given[1:] and pack.names_copies:
        wilds = py.call(copies.among, pack, wilds)
    if call.arguments[0].type.item.kind == "list":
        return py.run(intrinsics.best_strength, pick, rate, given[0], wilds)
    if given[1:] or pack.may_have_jokers:
        return py.call(intrinsics.strength, pack, rate, given[0], wilds)
    return py.call(rate, py.call(intrinsics.poker_faces, pack, given[0]), 0)


def _like_poker(ranking: Ranking) -> Callable[[Sequence[int], int], int]:
    lowest = ranking.lowest_straight
    order = poker.Order(tuple(map(ranking.names.index, CATEGORIES)), RANKS.index(lowest[-1]) + 2, lowest[0] == "A")

    def rate(faces: Sequence[int], wilds: int = 0) -> int:
        return poker.reordered(order, faces, wilds)

    return rate


def lower_meld(py: Emitter, code: Code, constants: Constants, call: Call, given: list[ast.expr]) -> ast.expr:
    """With its tables worked out beforehand. `given` is the code for the arguments other than a table of values."""
    pack, values = code.pack, None
    for argument in call.arguments:
        if argument.type.kind == "table" and isinstance(argument, Constant):
            table = code.program.tables[str(argument.value)]
            found = (card_values(table, keys_of(pack.names, face), constants) for face in pack.faces)
            values = [[value for value in each if isinstance(value, int | Fraction)] for each in found]
    if call.name == "adding_to":
        return py.run(listing.adding_to, tables.weights(values or ()), *given)
    if call.name == "leftover":
        return py.run(leftover.leftover, tables.kinds(pack), tables.weights(values or ()), *given)
    arguments = (*given, *((), limits.DECK_CARDS)[len(given) - 2 :])
    if call.name == "sets":
        return py.run(listing.sets, tables.kinds(pack), *arguments)
    return py.run(listing.runs, tables.kinds(pack), tables.ladders(pack, call.name == "runs", values), *arguments)
