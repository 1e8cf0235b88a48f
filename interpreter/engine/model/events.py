"""What happens at the table. Each event says which seats see what, in bits, and sight.py cuts it down for one of them.

Machine code makes events too, but no texts: an event's `mark` stands for those (see marks.py). No event is changed once
it is made. They are not frozen only because that takes five times as long.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from .zones import EVERYONE


@dataclass(slots=True)
class Lot:
    """Some cards of one zone. `places` are where in it they lie, for the seats in `placed` only.

    Machine code has the cards' `numbers` in place of their faces.
    """

    zone: int
    cards: tuple[str | None, ...]
    places: tuple[int, ...] | None
    seen: tuple[int, ...] = ()
    placed: int = EVERYONE
    numbers: tuple[int, ...] = ()


@dataclass(slots=True)
class Began:
    """If some cards are `kept` from the deal before, other events have told where the rest went."""

    deal: int
    dealer: int
    kept: bool = False


@dataclass(slots=True)
class Moved:
    """Each lot goes to the zone beside it in `to`, all at one moment. `picked` cards were chosen in a move.

    A `gather` clears the table for the next deal.
    """

    how: Literal["deal", "move", "swap", "gather"]
    lots: tuple[Lot, ...]
    to: tuple[int, ...]
    face_up: bool = False
    picked: bool = False
    whole: bool = False  # all of one zone
    under: bool = False


@dataclass(slots=True)
class Shown:
    """Turned face up, or, with `to`, looked at by those seats. If they are `secret`, each knows only of itself."""

    lots: tuple[Lot, ...]
    to: tuple[int, ...] | None
    secret: bool = False


@dataclass(slots=True)
class Turned:
    """Turned face down."""

    lots: tuple[Lot, ...]


@dataclass(slots=True)
class Opened:
    """All of a zone, which everyone sees for the rest of the deal."""

    lot: Lot


@dataclass(slots=True)
class Shuffled:
    lot: Lot


@dataclass(slots=True)
class Chose:
    """`picks` are the words of the move after its first, each None for those who may not see it.

    If some of it is `secret`, all but the chooser get the event as it is seen from `outside`.
    """

    seat: int
    word: str
    picks: tuple[str | None, ...]
    takes_cards: bool
    seen: tuple[int, ...] = ()
    secret: bool = False
    outside: "Chose | None" = None
    ranks: tuple[str, ...] = ()  # those of the picks that are ranks


@dataclass(slots=True)
class Sealed:
    seat: int
    move: str | None


@dataclass(slots=True)
class Wagered:
    """A betting move: the `chips` that it cost, and the seat's `total` for the round."""

    seat: int
    word: str
    chips: int
    total: int
    all_in: bool


@dataclass(slots=True)
class Paid:
    """Each payment is from, to and chips. None is the bank for `pay`, and otherwise the pot."""

    how: Literal["collect", "post", "award", "pay", "return"]
    payments: tuple[tuple[int | None, int | None, int], ...]


@dataclass(slots=True)
class Left:
    seats: tuple[int, ...]
    for_good: bool


@dataclass(slots=True)
class Told:
    """A named value, as text; of a seat, or of a pile if there is a `zone`. A number has changed `by` so much."""

    name: str
    seat: int | None
    zone: int | None
    text: str
    of_team: bool
    mark: int = 0
    is_rank: bool = False
    by: str = ""


@dataclass(slots=True)
class Confided:
    """A named value that only the seats `to` are told, with the values that the name was `given`.

    For the others there is only the name. If it is `secret` who is told, each knows only whether they are.
    """

    name: str
    to: tuple[int, ...]
    secret: bool
    seat: int | None = None
    zone: int | None = None
    given: tuple[str, ...] = ()
    text: str | None = None
    mark: int = 0


Subject = Literal["", "step", "end"]


@dataclass(slots=True)
class Said:
    """An author's `words`, with a value of these `kinds` between each two. Everyone hears it.

    `values` has one row of them, or one for each of `seats`. It stands alone, or is the reason `of` the step whose
    events come next, or of the end of the deal. A reason that is `derived` from the rules calls its `seats` "you",
    and tells nothing that everyone could not have worked out.
    """

    words: tuple[str, ...]
    kinds: tuple[str, ...] = ()
    values: tuple[tuple[str, ...], ...] = ((),)
    seats: tuple[int, ...] = ()
    of: Subject = ""
    mark: int = 0
    derived: bool = False


@dataclass(slots=True)
class Scored:
    """What a hand is worth at the showdown, on each side that it contests."""

    seat: int
    sides: tuple[tuple[str, str], ...]
    mark: int = 0


@dataclass(slots=True)
class Struck:
    """They declared for every side and were beaten on one."""

    seats: tuple[int, ...]


@dataclass(slots=True)
class Won:
    """`pot` is 0 for the only pot, 1 for the main pot, and from 2 a side pot. `told` is what each won with.

    If a loser is told to have the same, `edge` says what decided. It calls the winners "you".
    """

    why: Literal["last", "named", "best"]
    seats: tuple[int, ...]
    chips: tuple[int, ...]
    pot: int = 0
    side: str = ""
    told: tuple[str, ...] = ()
    mark: int = 0
    edge: str = ""


@dataclass(slots=True)
class Unwon:
    """A showdown that gives a pot, or a `side` of it, to nobody: the best are `tied`, or none has what it `needs`."""

    tied: tuple[int, ...]
    side: str = ""
    needs: str = ""


@dataclass(slots=True)
class Carried:
    chips: int
    deserted: bool = False  # nobody was still in


@dataclass(slots=True)
class Ended:
    payoffs: tuple[int | float, ...]
    mark: int = 0


Event = (
    Began
    | Moved
    | Shown
    | Turned
    | Opened
    | Shuffled
    | Chose
    | Sealed
    | Wagered
    | Paid
    | Left
    | Told
    | Confided
    | Said
    | Scored
    | Struck
    | Won
    | Unwon
    | Carried
    | Ended
)
# The latest event and all before it. Copies of a state share it.
History = tuple[Event, "History"] | tuple[()]


# Most decisions make one of each of these, and to find an event again takes half as long as to make and free it.


@lru_cache(maxsize=1024)
def chose_card(seat: int, word: str, face: str, seen: int) -> Chose:
    return Chose(seat, word, (face,), False, (seen,))


@lru_cache(maxsize=4096)
def moved_card(zone: int, face: str, place: int, seen: int, placed: int, to: int, face_up: bool, picked: bool) -> Moved:
    return Moved("move", (Lot(zone, (face,), (place,), (seen,), placed),), (to,), face_up, picked)
