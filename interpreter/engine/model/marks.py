"""A number for a value, by which machine code can tell whether it would be told in the same words.

Values that read alike have one mark, so a mark gives away nothing that the words do not. Only hands that read
differently may share one: theirs holds just the kind of hand, and for poker the highest card.
"""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from ....dsl.library.types import HAND_KINDS, Type
from ....dsl.typed.program import Program
from ..subset import scaled, wrapped
from .pack import NO_SUIT, Pack

NO_VALUE = -(1 << 61)  # of all that is told as "none"
Marker = Callable[[Any], int]


def folded(mark: int, number: int) -> int:
    """One mark for both, which is never negative."""
    return scaled(wrapped((mark + number + 1) * 0x9E3779B97F4A7C15), 1 << 61)


def text_mark(*texts: object) -> int:
    return crc32(ascii(texts).encode())


def marker(program: Program, pack: Pack, type: Type) -> Marker:
    """A function in the native subset, for values of this type."""
    sure = _sure_marker(program, pack, type)

    def mark(value: Any) -> int:
        return NO_VALUE if value is None else sure(value)

    return mark


def _sure_marker(program: Program, pack: Pack, type: Type) -> Marker:
    items = tuple(marker(program, pack, item) for item in type.items)
    words = tuple(sorted(type.words))
    marks = tuple(text_mark(*word.replace("_", " ").split()) for word in words)

    def of_card(card: int) -> int:
        return pack.alike[card]

    def of_suit(suit: int) -> int:
        return NO_VALUE if suit == NO_SUIT else suit

    def of_word(word: str) -> int:
        return marks[words.index(word)] if word in words else 0

    def of_group(values: Any) -> int:
        found = 0
        for at, item in enumerate(items):
            found = folded(found, item(values[at]))
        return found

    def of_list(values: Any) -> int:
        found = NO_VALUE
        for value in values:
            found = folded(found, items[0](value))
        return found

    if type.kind == "ranked":
        return _of_row if program.rankings[type.ranking].kinds else _of_hand
    if type.kind in HAND_KINDS:
        return _of_hand
    special = {"card": of_card, "suit": of_suit, "word": of_word, "table": of_word, "tuple": of_group, "list": of_list}
    return special.get(type.kind, _of_number)


def _of_number(number: Any) -> int:
    return int(number) if number.denominator == 1 else folded(number.numerator, number.denominator)


def _of_hand(strength: int) -> int:
    return strength >> 16


def _of_row(hand: Any) -> int:
    return hand[0]
