"""Where shuffles and the bots' luck come from.

The numbers are SHAKE-128 of a short label, so they repeat on every machine and version of Python, cost nothing
to seed, and leave no generator state to copy. A shuffle sorts the cards by one 64-bit number each.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import shake_128
from struct import Struct
from typing import Protocol, TypeVar

from ..errors import SetupError

T = TypeVar("T")


class Shuffler(Protocol):
    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        """The cards after the game's shuffle with this number (from 0), top card last."""
        ...


def new_seed() -> int:
    """Short enough to type in again."""
    return int.from_bytes(os.urandom(8)) % 10**9


@cache
def _numbers(count: int) -> Struct:
    return Struct(f"<{count}Q")


def _by_keys(cards: Sequence[int], noise: bytes) -> list[int]:
    keys = list(_numbers(len(cards)).unpack(noise))  # whose items are had in half the time of a tuple's
    order = sorted(range(len(cards)), key=keys.__getitem__)
    return order if type(cards) is range else [cards[index] for index in order]


@dataclass(slots=True)
class Seeded:
    seed: int
    game: int = 0

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        return _by_keys(cards, shake_128(b"shuffle %x %x %x" % (self.seed, self.game, number)).digest(8 * len(cards)))


class Secure:
    """The system's secure source. Nothing repeats it, so copies of a state go their own ways."""

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        return _by_keys(cards, os.urandom(8 * len(cards)))


@dataclass(frozen=True)
class Stacked:
    """`tops[k]` lies on top after shuffle k, top card first. All else is left to `rest`."""

    tops: Sequence[Sequence[str]]
    rest: Shuffler

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        if number >= len(self.tops):
            return self.rest.order(number, cards, faces)
        left: dict[str, list[int]] = {}
        for card in reversed(cards):
            left.setdefault(faces[card], []).append(card)
        top: list[int] = []
        for place, face in enumerate(self.tops[number], 1):
            if not left.get(face):
                why = (
                    "is there more often than the game has it"
                    if face in left
                    else "is not among the cards being shuffled"
                )
                raise SetupError(f"Stacked deck {number + 1}, card {place}: {face} {why}.")
            top.append(left[face].pop())
        below = sorted(card for copies in left.values() for card in copies)
        return (self.rest.order(number, below, faces) if below else []) + top[::-1]


@dataclass(frozen=True)
class Recorded:
    """The very orders that a game has had."""

    orders: Sequence[Sequence[int]]

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        return list(self.orders[number])


class Dice:
    """A stream of luck apart from the shuffles, named by any numbers and words."""

    __slots__ = ("_label", "_next", "_rolls")

    def __init__(self, *name: int | str) -> None:
        self._label = b"dice " + repr(name).encode()
        self._rolls = 0
        self._next: Iterator[int] = iter(())

    def below(self, bound: int) -> int:
        """A whole number from 0 up to the bound, which it never reaches."""
        for number in self._next:
            return number * bound >> 64
        self._rolls += 1
        self._next = iter(_numbers(42).unpack(shake_128(b"%s %x" % (self._label, self._rolls)).digest(336)))
        return self.below(bound)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        noise = shake_128(b"%x" % self.below(1 << 64)).digest(8 * len(items))
        return [items[index] for index in _by_keys(range(len(items)), noise)]
