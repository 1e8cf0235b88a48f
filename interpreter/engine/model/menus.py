"""The legal moves of a decision. This is the one definition of legality: listing, testing and playing all read it.

A menu is a sequence of offers, each a form with the values that it may be made with. The values are lazy, so
ten thousand bet sizes cost no more than four. A form with no slot has the one value None; with one slot, that
slot's values; with several, tuples of them. Several cards are a tuple in the order in which they were offered.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from ....dsl.base import limits
from ....dsl.library.types import NUMBER, Type
from ..errors import Fault
from ..subset import BOXED, CASES, firsts, unique

# Of a card from a hidden zone, its `viewers` are told: those who can see it where it lies.
Audience = Literal["all", "viewers", "chooser"]
SEVERAL = {"cards": "card", "places": "place"}
UNHEARD = 255


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """One choice of the rules. `kinds` are its slots' types, with `cards` for several, and `place` or
    `places` for cards that are picked unseen. `audiences` say who learns what each slot was filled with.

    `reasons` explain a refusal: by a slot's name what limits that slot, and under "" what limits the whole.
    `tests`, each with its cost, are the choice's condition on what is chosen, and perhaps one for a part of its cards.
    """

    is_symbol: ClassVar[bool] = True  # machine code knows a form by its number

    index: int
    word: str
    names: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    reasons: Mapping[str, str] = field(default_factory=dict[str, str])
    audiences: tuple[Audience, ...] = ()
    is_secret: bool = False  # its word too
    types: tuple[Type, ...] = ()  # of one value for each slot
    tests: list[tuple[Callable[..., bool], int]] = field(default_factory=list[tuple[Callable[..., bool], int]])
    heard: int = field(init=False)  # a byte for what the others hear of it: 1 and its index, or UNHEARD

    def __post_init__(self) -> None:
        object.__setattr__(self, "heard", UNHEARD if self.is_secret else min(self.index + 1, UNHEARD))


Offer = Annotated[tuple[Form, Sequence[Any]], CASES]
Menu = Sequence[Offer]
Filling = Annotated[Any, BOXED]  # what a move is made with
Chosen = tuple[Form, Filling]
SeatedMove = tuple[int, Form, Filling]


class Offers(list[Offer]):
    """A menu with a huge choice. Offers of which no move was found in time are `unsure`, and can only be typed."""

    unsure: tuple[Offer, ...] = ()


PLAIN = (None,)
CHECK, CALL, FOLD = Form(0, "check"), Form(1, "call"), Form(2, "fold")
BET, RAISE = (
    Form(3, "bet", ("chips",), ("number",), audiences=("all",), types=(NUMBER,)),
    Form(4, "raise", ("total",), ("number",), audiences=("all",), types=(NUMBER,)),
)
BETTING_FORMS = (CHECK, CALL, FOLD, BET, RAISE)

SHORT = 1000  # so many moves of one choice may be written out
_MOST_VALUES = 1 << 60


class Lazy(Sequence[Any]):
    """Values that are worked out from their index."""

    size: int

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self.at(each) for each in range(self.size)[index]]
        return self.at(index if 0 <= index < self.size else range(self.size)[index])

    def __iter__(self) -> Iterator[Any]:
        return map(self.at, range(self.size))

    def at(self, index: int) -> Any:
        raise NotImplementedError


class Subsets(Lazy):
    """Every way to take from `least` to `most` of the cards, fewest first. Cards that are `alike` count as one way."""

    def __init__(self, cards: Sequence[int], least: int, most: int, alike: Sequence[int] | None) -> None:
        self.cards, self.alike = unique(cards), alike
        self.least, self.most = max(least, 0), min(most, len(self.cards))
        if alike is None:
            self.groups = [[card] for card in self.cards]
        else:
            self.groups = grouped(self.cards, [alike[card] for card in self.cards])
        self._ways = _ways(tuple([len(group) for group in self.groups]), max(self.most, 0))
        self.size = 0
        for count in range(self.least, self.most + 1):
            self.size = _countable(self.size + self._ways[0][count])

    def look(self, card: int) -> int:
        return card if self.alike is None else self.alike[card]

    def at(self, index: int) -> tuple[int, ...]:
        wanted = self.least
        while index >= self._ways[0][wanted]:
            index -= self._ways[0][wanted]
            wanted += 1
        taken: list[int] = []
        for place, group in enumerate(self.groups):
            rest, count = self._ways[place + 1], min(len(group), wanted)
            while index >= rest[wanted - count]:
                index -= rest[wanted - count]
                count -= 1
            for copy in range(count):
                taken.append(group[copy])
            wanted -= count
            if wanted == 0:
                break
        return tuple([card for card in self.cards if card in taken])

    def __contains__(self, value: Any) -> bool:
        return self.least <= len(value) <= self.most and self.like(value) == value

    def like(self, cards: Sequence[int]) -> tuple[int, ...]:
        """Those on offer that print as these do."""
        if self.alike is None:
            return tuple([card for card in self.cards if card in cards])
        wanted = [self.look(card) for card in cards]
        taken: list[int] = []
        for card in self.cards:
            if self.look(card) in wanted:
                wanted.remove(self.look(card))
                taken.append(card)
        return tuple(taken)


def grouped(cards: Sequence[int], keys: Sequence[Any]) -> list[list[int]]:
    """The cards that have one key, in the order in which each key first comes."""
    groups: list[list[int]] = []
    homes = [0] * len(cards)
    for place, first in enumerate(firsts(keys)):
        if first == place:
            homes[place] = len(groups)
            groups.append([cards[place]])
        else:
            groups[homes[first]].append(cards[place])
    return groups


@lru_cache(maxsize=256)
def _ways(sizes: tuple[int, ...], most: int) -> list[list[int]]:
    """`[i][k]` is the number of ways to take k cards from the groups from i on, or else more than can be counted."""
    rows = [[1] + [0] * most]
    for size in reversed(sizes):
        after, row = rows[-1], [0] * (most + 1)
        for count in range(most + 1):
            for rest in range(max(count - size, 0), count + 1):
                row[count] = min(row[count] + after[rest], _MOST_VALUES + 1)
        rows.append(row)
    return rows[::-1]


def _countable(size: int) -> int:
    if size > _MOST_VALUES:
        raise Fault("limit/list", most=_MOST_VALUES)
    return size


class Product(Lazy):
    """One value from each of a tuple of slots."""

    def __init__(self, slots: Any) -> None:
        self.slots = slots
        self._sizes = [len(slot) for slot in slots]
        self.size = int(0 not in self._sizes)
        for size in self._sizes:
            if self.size and size > _MOST_VALUES // self.size:  # The product might not fit a machine's word.
                raise Fault("limit/list", most=_MOST_VALUES)
            self.size *= size

    def at(self, index: int) -> Any:
        places = [0] * len(self._sizes)
        for slot in range(len(places) - 1, -1, -1):
            index, places[slot] = divmod(index, self._sizes[slot])
        return tuple([slot[places[at]] for at, slot in enumerate(self.slots)])

    def __contains__(self, value: Any) -> bool:
        return False not in tuple([value[at] in slot for at, slot in enumerate(self.slots)])


class Branches(Lazy):
    """Where later slots depend on earlier ones: the values of one `Product` after another."""

    def __init__(self, rows: Sequence[Product]) -> None:
        self.rows, self.size = rows, 0
        self._starts: list[int] = []
        for row in rows:
            self._starts.append(self.size)
            self.size = _countable(self.size + row.size)

    def at(self, index: int) -> Any:
        low, high = 0, len(self.rows)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._starts[middle] <= index else (low, middle)
        return self.rows[low].at(index - self._starts[low])

    def __contains__(self, value: Any) -> bool:
        return any(value in row for row in self.rows)


def sets_alike(
    cards: Sequence[int], least: int, most: int, alike: Sequence[int], keys: Sequence[Any]
) -> list[tuple[int, ...]]:
    """As `Subsets`, where the cards taken must all have one key."""
    found: list[tuple[int, ...]] = []
    if least <= 0 <= most:
        found.append(())
    for group in grouped(cards, keys):
        if len(group) >= least:
            for lot in few(Subsets(group, max(least, 1), most, alike)):
                found.append(lot)
    return found


def one_of_each(cards: Sequence[int], alike: Sequence[int]) -> tuple[int, ...]:
    if len(cards) < 2:
        return tuple(cards)
    places = firsts([alike[card] for card in cards])
    return tuple([cards[place] for place, first in enumerate(places) if first == place])


def one_of_each_lot(lots: Sequence[Sequence[int]], alike: Sequence[int]) -> list[tuple[int, ...]]:
    """Lots that print alike, in whatever order, are one move."""
    plain = [unique(lot) for lot in lots]
    places = firsts([tuple(sorted([alike[card] for card in cards])) for cards in plain])
    return [plain[place] for place, first in enumerate(places) if first == place]


def few(values: Sequence[Any]) -> Sequence[Any]:
    """Values that are about to be gone through one by one."""
    if len(values) > limits.LIST_LENGTH:
        raise Fault("limit/list", most=limits.LIST_LENGTH)
    return values


class Played(NamedTuple):
    """A move, and how many shuffles there had been once the game had gone on from it."""

    seat: int
    form: Form
    value: Any
    shuffles: int
