"""The built-in functions and operators that take more than a line of generated code."""

from collections.abc import Callable, Sequence, Sized
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from ....dsl.base import limits
from ....dsl.base.cards import Number
from ..errors import Fault
from ..model.arithmetic import bounded, natural, whole
from ..model.menus import few
from ..model.pack import Pack
from ..subset import firsts, unique
from .core import Core
from .primitives import builtin

T = TypeVar("T")
S = TypeVar("S", bound=Sized)


def fail(key: str) -> NoReturn:
    raise Fault(key)


def sure(value: T | None) -> T:
    if value is None:
        raise Fault("no-value/none")
    return value


def frozen(items: Sequence[T] | None) -> tuple[T, ...] | None:
    return None if items is None else tuple(items)


@lru_cache(maxsize=1024)
def piles(first: int, count: int) -> tuple[int, ...]:
    return tuple(range(first, first + count))


def spent(core: Core, items: S, each: int) -> S:
    """The items, once the work of going through them has been paid for."""
    core.fuel -= len(items) * each
    if core.fuel < 0:
        raise Fault("endless/work")
    return items


@builtin("item")
def item(items: Sequence[T], position: Number) -> T:
    if position not in range(1, len(items) + 1):
        raise Fault("no-value/item", position=position, count=len(items))
    return items[int(position) - 1]


def first_few(items: Sequence[T], count: Number) -> Sequence[T]:
    return items[: natural(count, "How many")]


def top_few(items: Sequence[T], count: Number) -> Sequence[T]:
    return items[max(len(items) - natural(count, "How many"), 0) :]


@builtin("position")
def position(items: Sequence[T], wanted: T) -> int:
    return items.index(wanted) + 1 if wanted in items else 0


def joined(one: Sequence[T], other: Sequence[T], by_identity: bool) -> Sequence[T]:
    """A card, a player or a pile is in a list once; other values may repeat."""
    return unique((*one, *other)) if by_identity else few((*one, *other))


def same_items(one: Sequence[Any] | None, other: Sequence[Any] | None) -> bool:
    if one is None or other is None:
        return one is None and other is None
    if len(one) != len(other):
        return False
    if len(one) <= 8:
        return all(one.count(each) == other.count(each) for each in one)
    places = firsts([*one, *other])
    return sorted(places[: len(one)]) == sorted(places[len(one) :])


def best(items: Sequence[T], keys: Sequence[Any], highest: bool) -> list[T]:
    wanted = max(keys) if highest else min(keys)
    return [items[place] for place, key in enumerate(keys) if key == wanted]


def first_best(items: Sequence[T], keys: Sequence[Any], highest: bool) -> T:
    return items[keys.index(max(keys) if highest else min(keys))]


def by_rank(pack: Pack, cards: Sequence[int]) -> list[int]:
    """Of two that print alike, the one that came first stays first."""
    order = sorted([(pack.ranks[card], pack.suits[card], place) for place, card in enumerate(cards)])
    return [cards[place] for _, _, place in order]


def looked_up(values: Sequence[T | None], index: int, table: str) -> T:
    """A table need not cover cards that the deck lacks, nor give a whole rank or suit one value."""
    value = values[index]
    if value is None:
        raise Fault("no-value/table", table=table)
    return value


def total(values: Sequence[int], cards: Sequence[int]) -> int:
    found = 0
    for card in cards:
        found += values[card]
    return found


@builtin("sum")
def added_up(numbers: Sequence[Number]) -> Number:
    found: Number = 0
    for number in numbers:
        found = bounded(found + number)
    return found


@builtin("net")
def net(core: Core, seat: int) -> int:
    return core.stack[seat] - core.start[seat]


@builtin("numbers")
def numbers_from(core: Core, least: Number, most: Number) -> tuple[int, ...]:
    return tuple(spent(core, few(between(least, most)), 2))


def between(least: Number, most: Number) -> range:
    """The whole numbers from one to the other."""
    return range(-(-bounded(least) // 1), bounded(most) // 1 + 1)


@builtin("nearest")
def nearest(numbers: Sequence[Number], target: Number) -> Number:
    if len(numbers) == 1:
        return numbers[0]
    return min([(abs(number - target), number) for number in numbers or fail("no-value/empty")])[1]


def as_rank(pack: Pack, number: Number) -> int:
    if number not in pack.rank_numbers:
        raise Fault("no-value/rank", number=number)
    return pack.numbered_ranks[pack.rank_numbers.index(number)]


@builtin("combinations")
def combinations(core: Core, cards: Sequence[int], size: Number) -> list[tuple[int, ...]]:
    size = min(natural(size, "How many"), len(cards) + 1)
    ways = int(size <= len(cards))
    for taken in range(min(size, len(cards) - size)):
        ways = min(ways * (len(cards) - taken) // (taken + 1), limits.LIST_LENGTH + 1)
    spent(core, few(range(ways)), size + 1)
    found: list[tuple[int, ...]] = []
    places, lot, spare = list(range(size)), list(cards[:size]), len(cards) - size
    for _ in range(ways - 1):
        found.append(tuple(lot))
        last = size - 1
        while places[last] == spare + last:
            last -= 1
        place = places[last]
        for moving in range(last, size):
            place += 1
            places[moving], lot[moving] = place, cards[place]
    if ways:
        found.append(tuple(lot))
    return found


@builtin("exactly")
def exactly(core: Core, size: Number, own: Sequence[int], common: Sequence[int]) -> list[tuple[int, ...]]:
    """With too few cards on either side, all that there are."""
    size = min(whole(size, "How many"), 5)
    mine, rest = (
        combinations(core, own, min(size, len(own))),
        combinations(core, common, min(5 - size, len(common))),
    )
    spent(core, few(range(len(mine) * len(rest))), 5)
    return [one + other for one in mine for other in rest]


def poker_faces(pack: Pack, cards: Sequence[int]) -> Sequence[int]:
    return cards if pack.is_in_poker_order else [pack.poker_faces[card] for card in cards]


def strength(pack: Pack, rate: Callable[[Sequence[int], int], int], cards: Sequence[int], wilds: Sequence[int]) -> int:
    faces, jokers = pack.poker_faces, pack.jokers
    natural_cards = [faces[card] for card in cards if card not in jokers and card not in wilds]
    return rate(natural_cards, len(cards) - len(natural_cards))


def best_strength(
    core: Core,
    pick: Callable[[list[int]], int],
    rate: Callable[[Sequence[int], int], int],
    holdings: Sequence[Sequence[int]],
    wilds: Sequence[int],
) -> int:
    if not holdings:
        return strength(core.code.pack, rate, (), wilds)
    pack = core.code.pack
    spent(core, holdings, 40)
    if wilds or pack.may_have_jokers:
        return pick([strength(pack, rate, cards, wilds) for cards in holdings])
    return pick([rate(poker_faces(pack, cards), 0) for cards in holdings])
