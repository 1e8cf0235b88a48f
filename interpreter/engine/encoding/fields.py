"""Turns a value, as it is written for people, into a few numbers."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from zlib import crc32

from ....dsl.base.cards import read_number
from ....dsl.library.types import HAND_KINDS, Type
from .vocabulary import Vocabulary

HANDS = (*HAND_KINDS, "ranked")
_LISTED = 4  # numbers of a list that have room
_BITS = 16

Marks = tuple[tuple[int, float], ...]  # what to add to which column


class Field:
    """Columns for a value of any of some types: its numbers in turn, and how often it has each word.

    A hand's name is none of these, and gets a pattern of bits. `marks` gives what a text adds to the columns.
    """

    def __init__(self, vocabulary: Vocabulary, types: Iterable[Type]) -> None:
        types = list(types)
        leaves = [leaf for type in types for leaf in _leaves(type)]
        words = {word: told for leaf in leaves for word, told in vocabulary.words(leaf).items()}
        self._numbers = max(map(_numbers, types), default=0)
        self._is_list = all(type.kind == "list" for type in types)
        self._words = {word: at for at, pair in enumerate(words.items(), self._numbers) for word in pair}
        self._bits = _BITS * any(leaf.kind in HANDS for leaf in leaves)
        numbers = ["number"] if self._numbers == 1 else [f"number {at + 1}" for at in range(self._numbers)]
        self.labels = (*numbers, *words, *(f"bit {at + 1}" for at in range(self._bits)))
        self.marks = lru_cache(maxsize=4096)(self._marks)

    def _marks(self, text: str) -> Marks:
        if text in self._words:
            return ((self._words[text], 1.0),)
        pieces = [piece for part in text.split(", ") for piece in ([part] if part in self._words else part.split())]
        found = [(self._words[piece], 1.0) for piece in pieces if piece in self._words]
        numbers = [number for piece in pieces if piece not in self._words and (number := _number(piece)) is not None]
        found += enumerate((sorted(numbers) if self._is_list else numbers)[: self._numbers])
        pattern, first = crc32(text.encode()), len(self.labels) - self._bits
        return (*found, *((first + at, 1.0) for at in range(self._bits) if pattern >> at & 1))


def _number(word: str) -> float | None:
    """A place such as `3rd` is its number."""
    number = read_number(re.sub(r"(?<=\d)(st|nd|rd|th)$", "", word))
    return None if number is None else float(number)


def _leaves(type: Type) -> Iterator[Type]:
    if not type.items:
        yield type
    for item in type.items:
        yield from _leaves(item)


def _numbers(type: Type) -> int:
    within = sum(map(_numbers, type.items))
    return 1 if type.kind == "number" else min(within, 1) * _LISTED if type.kind == "list" else within
