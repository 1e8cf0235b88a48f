"""All that a replay goes by, as lists of whole numbers. It is made from a seat's events, and from nothing else.

A step is a move and all that follows before the next; step 0 is the start of the game.
"""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..model.events import Began, Chose, Event, Lot, Moved, Sealed, Wagered
from ..model.zones import EVERYONE
from ..runtime.executable import Code
from .journal import gist, is_noted, lot_gist, lots_of, viewer_of
from .picks import FOLLOW, IGNORE, Picks
from .strands import NONE, Strands

UNCHECKED = -1

_WISHES = 40  # for one move


class Script(NamedTuple):
    """A list that has several numbers for each step has them in a row, with a list of where each step's end."""

    stacks: Sequence[int]
    seat: int  # or -1 for an onlooker
    # What a journal must hold: a gist, UNCHECKED, or the card of a strand (see `card_of`). `now` is the time of each.
    noted: Sequence[int]
    now: Sequence[int]
    # By step.
    noted_ends: Sequence[int]
    movers: Sequence[int]
    moves: Sequence[int]  # where its move is in `picks`
    manners: Sequence[int]  # how its hidden cards are first picked
    wish_ends: Sequence[int]
    held_ends: Sequence[int]
    shuffle_ends: Sequence[int]
    picks: Sequence[int]
    wishes: Sequence[int]  # the strands that move next, and so may be what was picked
    held: Sequence[int]  # the mover's strands of unknown cards
    held_in: Sequence[int]  # and their zones
    shuffles: Sequence[int]
    hidden: Sequence[int]  # the steps whose moves were not seen whole
    # By strand, as `Strands` has them.
    pins: Sequence[int]
    starts: Sequence[int]
    ends: Sequence[int]
    inputs: Sequence[int]
    sizes: Sequence[int]
    travelled: Sequence[int]
    free: Sequence[int]  # the strands that are not pinned
    unknown: Sequence[int]  # those of them that lie on the table now


class Chapters(NamedTuple):
    """Deals that begin with a whole pack. By chapter: its first step, place in `noted`, and strand."""

    steps: Sequence[int]
    noted: Sequence[int]
    strands: Sequence[int]


def card_of(strand: int, is_seen: bool) -> int:
    return -2 - 2 * strand - int(is_seen)


def shared(numbers: Iterable[int]) -> Any:
    """A list that machine code needs no copy of."""
    return array("q", numbers)


def write_script(
    code: Code, picks: Picks, events: Sequence[Event], stacks: Sequence[int], seat: int, outlook: int
) -> tuple[Script, Chapters]:
    """`outlook` is the mark of what the view holds besides its history."""
    writer = _Writer(code, picks, seat, code.layout.count(len(stacks)))
    for at, event in enumerate(events):
        writer.read(event, events, at)
    return writer.finished(stacks, outlook)


class _Writer:
    def __init__(self, code: Code, picks: Picks, seat: int, zones: int) -> None:
        self._code, self._picks, self._seat, self._strands = code, picks, seat, Strands(zones, code.pack)
        self._own = [[zone for zone in range(zones) if code.layout.owners[zone] == each] for each in range(zones)]
        self._lists: dict[str, list[int]] = {name: [] for name in Script._fields[2:]}
        self._chapters: list[tuple[int, int, int]] = []
        self._add(movers=[-1], moves=[0], manners=[IGNORE], held_ends=[0], picks=[0])
        self._offsets: dict[object, int] = {}
        self._unrevealed: set[int] = set()  # the seats whose sealed moves are still to be told
        # The latest moves, as their step, seat and number of hidden cards; and the lots that have moved since.
        self._waiting: list[tuple[int, int, int]] = [(0, -1, 0)]
        self._lots: list[tuple[Lot, bool, list[int]]] = []

    def _add(self, **numbers: Iterable[int]) -> None:
        for name, some in numbers.items():
            self._lists[name] += some

    def read(self, event: Event, events: Sequence[Event], at: int) -> None:
        if isinstance(event, Sealed):
            self._step(event.seat, _revealed(event, events, at))
            self._unrevealed.add(event.seat)
        elif isinstance(event, Chose) and event.seat in self._unrevealed:
            self._unrevealed.remove(event.seat)
        elif isinstance(event, Chose | Wagered):
            self._step(event.seat, event)
        time = len(self._strands.pins)
        lots = self._strands.follow(event)
        if isinstance(event, Began) and not event.kept:
            self._chapters.append((len(self._lists["movers"]) - 1, len(self._lists["noted"]), time))
        if is_noted(event):
            self._note(event, lots, time)

    def _note(self, event: Event, lots: list[list[int]], time: int) -> None:
        viewer = viewer_of(self._seat)
        noted = [gist(event, viewer)]
        for lot, strands in zip(lots_of(event), lots, strict=True):
            noted.append(lot_gist(replace(lot, seen=tuple(EVERYONE * bool(face) for face in lot.cards)), viewer))
            pairs = zip(strands, lot.cards, strict=True)
            noted += [UNCHECKED if strand == NONE else card_of(strand, bool(face)) for strand, face in pairs]
            self._lots.append((lot, isinstance(event, Moved) and event.picked, strands))
        self._add(noted=noted, now=[time] * len(noted))

    def _step(self, seat: int, move: Chose | Wagered | Sealed) -> None:
        self._end_step()
        if not self._unrevealed:
            self._grant_wishes()
        step, lists = len(self._lists["movers"]), self._lists
        key, hidden_cards, is_hidden = self._picks.read(move, seat == self._seat)
        if key not in self._offsets:
            self._offsets[key] = len(lists["picks"])
            lists["picks"] += self._picks.table(key)
        for zone in self._own[seat] if not isinstance(move, Wagered) or move.word == "bet" else ():
            unknown = [strand for strand in self._strands.rows[zone] if self._strands.pins[strand] == NONE]
            self._add(held=unknown, held_in=[zone] * len(unknown))
        self._add(movers=[seat], moves=[self._offsets[key]], manners=[IGNORE], held_ends=[len(lists["held"])])
        self._add(hidden=[step] * is_hidden)
        self._waiting.append((step, seat, hidden_cards))

    def _end_step(self) -> None:
        self._add(noted_ends=[len(self._lists["noted"])], shuffle_ends=[len(self._strands.shuffles)])

    def _grant_wishes(self) -> None:
        """Cards that were picked come first, and of those the ones from the mover's own zones."""
        owners = self._code.layout.owners
        for step, seat, hidden_cards in self._waiting:
            lots = sorted(self._lots, key=lambda each: (not each[1], owners[each[0].zone] != seat)) if step else []
            self._add(wishes=[strand for _, _, strands in lots for strand in strands if strand != NONE][:_WISHES])
            self._add(wish_ends=[len(self._lists["wishes"])])
            if hidden_cards and lots and (lots[0][1] or len(lots[0][2]) == hidden_cards):
                self._lists["manners"][step] = FOLLOW
        self._waiting, self._lots = [], []

    def finished(self, stacks: Sequence[int], outlook: int) -> tuple[Script, Chapters]:
        strands = self._strands
        self._add(noted=[outlook], now=[len(strands.pins)])
        self._end_step()
        self._grant_wishes()
        self._add(pins=strands.pins, starts=strands.starts, ends=strands.ends, inputs=strands.inputs)
        self._add(sizes=strands.sizes, travelled=strands.travelled, shuffles=strands.shuffles)
        self._add(free=[strand for strand, pin in enumerate(strands.pins) if pin == NONE])
        self._add(unknown=[strand for row in strands.rows for strand in row if strands.pins[strand] == NONE])
        script = Script(shared(stacks), self._seat, *map(shared, self._lists.values()))
        return script, Chapters(*map(shared, zip(*self._chapters or [(0, 0, 0)], strict=True)))


def _revealed(sealed: Sealed, events: Sequence[Event], at: int) -> Chose | Sealed:
    """The move as it was told once all had chosen, if they have."""
    for later in range(at + 1, len(events)):
        if isinstance(event := events[later], Chose) and event.seat == sealed.seat:
            return event
    return sealed
