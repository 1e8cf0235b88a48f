"""One seat's look at a table, and how the values of the rules become facts. It is in the native subset."""

from typing import Any, NamedTuple

from ....dsl.base.cards import Number
from ....dsl.library.types import HAND_KINDS, Type
from ...engine.codegen.driver import Lowered
from ...engine.errors import Fault
from ...engine.runtime.core import Core
from .measures import Measure

NOTHING = -1  # the fact of what has no value
MINE, COMMON, THEIRS, GONE = range(4)  # where a card that is seen lies
SPAN, LOWEST = 160, -16  # the facts that `lookup` has
_FUEL = 40_000  # for one measure
_MOST_PARTS = 4


class Scales(NamedTuple):
    """What a survey of the game has settled: which row of the network each fact calls up.

    Facts come in groups, which start at `firsts`. A fact's `cuts` lie between two of `bounds`, and the number of them
    that it reaches is added to its entry in `bases`. Its usual row, in `usual`, is all zeros. `lookup` spares that
    search. Only the measures that are `wanted` are worked out. During the survey, facts go into `notes`, after the
    count of those; and `spent` has, for each measure, its fuel and how often it was asked for.
    """

    wanted: list[int]
    firsts: list[int]
    bounds: list[int]
    cuts: list[int]
    bases: list[int]
    usual: list[int]
    lookup: list[int]
    notes: list[int]
    spent: list[int]


class Scene:
    """`table` is all that the seat knows. `marks` hold the suits, ranks and cards that the rules single out."""

    def __init__(self, scales: Scales, table: Core, seat: int, marks: int) -> None:
        pack = table.code.pack
        self.scales, self.table, self.seat, self.work = scales, table, seat, 0
        self.by_rank, self.by_suit = [0] * (4 * len(pack.rank_names)), [0] * (4 * len(pack.suit_names))
        self.held, self.seen, self.member = [0] * len(pack.faces), [0] * len(pack.faces), [0] * len(pack.faces)
        self.held_ranks, self.seen_ranks = [0] * len(pack.suit_names), [0] * len(pack.suit_names)  # in bits
        self.marks = [NOTHING] * marks
        # For each rank, the seats that have a name with that value, in bits; the seat in question; a move's cards.
        self.named, self.whose, self.moved = [0] * len(pack.rank_names), seat, [0] * 0
        self.sizes = [0] * len(table.z)  # hidden cards too
        # Worked out once: the facts of the main measures and of marked cards, and the rows of each card in a lot.
        self.worths: list[int] = []
        self.marked, self.in_lot = [self.worths] * marks, [self.worths] * len(pack.faces)

    def note(self, card: int, where: int) -> None:
        pack = self.table.code.pack
        rank, suit = pack.ranks[card], pack.suits[card]
        self.by_rank[4 * rank + where] += 1
        self.by_suit[4 * suit + where] += 1
        self.seen[pack.alike[card]] += 1
        self.seen_ranks[suit] |= 1 << min(rank, 61)
        if where == MINE:
            self.held[pack.alike[card]] += 1
            self.held_ranks[suit] |= 1 << min(rank, 61)

    def from_me(self, seat: int) -> int:
        return (seat - self.seat) % self.table.n

    def call_up(self, group: int, facts: list[int], rows: list[int]) -> None:
        """Adds the rows for these facts."""
        scales = self.scales
        self.work += 2 * len(facts)
        if scales.notes:
            _write_down(scales.notes, group, facts)
            return
        first, lookup = scales.firsts[group], scales.lookup
        if first + len(facts) != scales.firsts[group + 1]:
            return  # the survey never met such a move
        for at, fact in enumerate(facts):
            is_near = LOWEST <= fact < LOWEST + SPAN
            row = lookup[(first + at) * SPAN + fact - LOWEST] if is_near else _searched(scales, first + at, fact)
            if row > 0:
                rows.append(row)


def _searched(scales: Scales, which: int, fact: int) -> int:
    row, cuts = scales.bases[which], scales.cuts
    for place in range(scales.bounds[which], scales.bounds[which + 1]):
        row += cuts[place] <= fact
    return 0 if row == scales.usual[which] else row


def _write_down(notes: list[int], group: int, facts: list[int]) -> None:
    at = notes[0] + 1
    if at + len(facts) + 2 <= len(notes):
        notes[at], notes[at + 1] = group, len(facts)
        for place, fact in enumerate(facts):
            notes[at + 2 + place] = fact
        notes[0] += len(facts) + 2


def halves(number: Number) -> int:
    return number.numerator * 2 // number.denominator


class Reader:
    """Makes `width` facts of a value of one type. With a `mark`, the scene is told of the value too."""

    def __init__(self, lowered: Lowered, type: Type, mark: int = NOTHING) -> None:
        ranking = lowered.code.program.rankings.get(type.ranking)
        kind = "poker" if type.kind in HAND_KINDS else type.kind
        if kind == "ranked":
            kind = "row" if ranking and ranking.kinds else "poker"
        elif kind == "list" and type.item.kind in ("number", "player", "card") and not type.item.maybe:
            kind = f"{type.item.kind}s"
        self._kind, self._mark, self._words = kind, mark, tuple(sorted(type.words))
        self._parts = tuple(Reader(lowered, item) for item in type.items[:_MOST_PARTS]) if kind == "tuple" else ()
        widths = {"poker": 5, "row": 4, "suit": 3, "numbers": 3, "card": 3, "rank": 2, "players": 2}
        self.width = sum(part.width for part in self._parts) or widths.get(kind, 1)

    def put(self, scene: Scene, value: Any, facts: list[int]) -> None:
        if value is None:
            self.blank(facts)
            return
        if self._mark >= 0:
            self._note(scene, value)
        self._put(scene, value, facts)

    def _note(self, scene: Scene, value: Any) -> None:
        if self._kind == "cards":
            for card in value:
                scene.member[scene.table.code.pack.alike[card]] |= 1 << self._mark
        else:
            scene.marks[self._mark] = value

    def blank(self, facts: list[int]) -> None:
        for _ in range(self.width):
            facts.append(NOTHING)

    def _put(self, scene: Scene, value: Any, facts: list[int]) -> None:
        kind, pack = self._kind, scene.table.code.pack
        if kind == "number":
            facts.append(halves(value))
        elif kind in ("truth", "category"):
            facts.append(int(value))
        elif kind == "rank":
            facts.extend([value, scene.by_rank[4 * int(value) + MINE]])
            scene.named[int(value)] |= 1 << scene.whose
        elif kind == "poker":
            facts.extend([value, value >> 20, value >> 16 & 15, value >> 12 & 15, value >> 8 & 15])
        elif kind == "row":
            facts.extend([halves(value[at]) if at < len(value) else NOTHING for at in range(4)])
        elif kind == "suit":
            facts.extend([value, scene.by_suit[4 * int(value) + MINE], scene.held_ranks[int(value)].bit_length()])
        elif kind == "card":
            rank = pack.ranks[int(value)]
            facts.extend([rank, pack.suits[int(value)], scene.by_rank[4 * rank + MINE]])
        elif kind == "player":
            facts.append(scene.from_me(value))
        elif kind == "word":
            facts.append(self._words.index(value) if value in self._words else NOTHING)
        elif kind in ("zone", "pile"):
            facts.append(scene.sizes[int(value)])
        elif kind == "tuple":
            for at, part in enumerate(self._parts):
                part.put(scene, value[at], facts)
        elif kind == "numbers":
            facts.extend([halves(min(value)), halves(max(value)), len(value)] if len(value) else [NOTHING, NOTHING, 0])
        elif kind == "players":
            facts.extend([len(value), int(scene.seat in value)])
        else:
            facts.append(len(value) if kind in ("cards", "list") else 0)


class Gauge:
    """Works out one measure. `number` is its place in `wanted`."""

    def __init__(self, lowered: Lowered, measure: Measure, number: int, mark: int = NOTHING) -> None:
        self._function = lowered.function(measure.value, measure.player, measure.subject)
        self._number, self._reader = number, Reader(lowered, measure.value.type, mark)
        self.width, self.is_ordered = self._reader.width, measure.value.type.is_ordered

    def put(self, scene: Scene, seat: int, subject: Any, facts: list[int]) -> None:
        table, scales = scene.table, scene.scales
        if not scales.wanted[self._number]:
            self._reader.blank(facts)
            return
        table.fuel = _FUEL
        try:
            self._reader.put(scene, self._function(table, table.v, table.z, seat, subject), facts)
        except Fault:
            # It has no value yet, or none without the cards that are hidden.
            self._reader.blank(facts)
        spent = min(_FUEL - table.fuel, _FUEL) + 40
        scene.work += spent
        if scales.notes:
            scales.spent[2 * self._number] += spent
            scales.spent[2 * self._number + 1] += 1
