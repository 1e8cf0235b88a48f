"""A guess at a world: the card on each strand, and the luck of each hidden move. It is in the native subset."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.luck import Luck
from ..subset import memory_mark, release
from .script import Script
from .strands import NONE, OPEN

BITS = 60  # of a word of `bans`

_ROUNDS = 60
_CROWDING, _NOISE = 64, 8


class Flow(NamedTuple):
    """By strand, its face, and the strands before and after it on that card's way.

    `bans` has, for each strand, the faces that seem not to have been on it. They only guide the search.
    """

    faces: list[int]
    before: list[int]
    after: list[int]
    bans: list[int]
    # By step.
    luck: list[int]
    manners: list[int]
    probed: list[int]


class Stretch(NamedTuple):
    """Two cards' ways from a knot to the next in which they meet, or to the end. Each is a first and a last strand.

    So many bans are `broken` on them now, and so many would be `anew` if the cards changed places.
    """

    one: int
    one_last: int
    other: int
    other_last: int
    broken: int
    anew: int


def is_banned(flow: Flow, strand: int, face: int) -> int:
    return flow.bans[face // BITS * len(flow.faces) + strand] >> face % BITS & 1


def ban(flow: Flow, strand: int, face: int) -> None:
    flow.bans[face // BITS * len(flow.faces) + strand] |= 1 << face % BITS


def stretch_of(script: Script, flow: Flow, one: int, other: int) -> Stretch | None:
    """Where the cards on these strands can change places without the seat's noticing, if they can.

    It is the same stretch once they have, so an exchange that is drawn at random is as likely as its undoing.
    """
    pins, starts, ends = script.pins, script.starts, script.ends
    face, other_face = flow.faces[one], flow.faces[other]
    if face == other_face or pins[one] != NONE or pins[other] != NONE:
        return None
    first, other_first = one, other
    while starts[first] != starts[other_first]:
        if starts[first] > starts[other_first]:
            first = flow.before[first]
        else:
            other_first = flow.before[other_first]
        if pins[first] != NONE or pins[other_first] != NONE:
            return None
    while ends[one] != ends[other]:
        if ends[one] < ends[other]:
            one = flow.after[one]
        else:
            other = flow.after[other]
        if pins[one] != NONE or pins[other] != NONE:
            return None
    broken = _bans_on(flow, first, one, face) + _bans_on(flow, other_first, other, other_face)
    anew = _bans_on(flow, first, one, other_face) + _bans_on(flow, other_first, other, face)
    return Stretch(first, one, other_first, other, broken, anew)


def _bans_on(flow: Flow, strand: int, last: int, face: int) -> int:
    count = is_banned(flow, strand, face)
    while strand != last:
        strand = flow.after[strand]
        count += is_banned(flow, strand, face)
    return count


def exchange(flow: Flow, stretch: Stretch) -> None:
    """Doing it again undoes it."""
    one, other = stretch.one, stretch.other
    face, other_face = flow.faces[one], flow.faces[other]
    _paint(flow, one, stretch.one_last, other_face)
    _paint(flow, other, stretch.other_last, face)
    earlier, other_earlier = flow.before[one], flow.before[other]
    _link(flow, earlier, other)
    _link(flow, other_earlier, one)
    later, other_later = flow.after[stretch.one_last], flow.after[stretch.other_last]
    if later != NONE:
        _link(flow, stretch.one_last, other_later)
        _link(flow, stretch.other_last, later)


def _paint(flow: Flow, strand: int, last: int, face: int) -> None:
    flow.faces[strand] = face
    while strand != last:
        strand = flow.after[strand]
        flow.faces[strand] = face


def _link(flow: Flow, earlier: int, later: int) -> None:
    flow.after[earlier], flow.before[later] = later, earlier


class _Router:
    """Finds for each pinned strand a way back to another with that face, so that no two ways share a strand.

    Ways that clash are found anew, with the strands that they fought over made dearer each time. Chips are laid out
    like this: see McMurchie and Ebeling's PathFinder (1995).
    """

    __slots__ = ("cost", "fought", "reached", "searches", "users", "via")

    def __init__(self, strands: int) -> None:
        self.users, self.fought = [0] * strands, [0] * strands
        # By knot: the latest search that reached it, at what cost, and by which strand.
        self.reached, self.cost, self.via = [0] * strands, [0] * strands, [0] * strands
        self.searches = 0

    def way_to(self, script: Script, goal: int, crowding: int, luck: Luck) -> list[int]:
        """The strands that lead to it, earliest first."""
        self.searches += 1
        knot = lowest = script.starts[goal]
        self.reached[knot], self.cost[knot], self.via[knot] = self.searches, 0, goal
        source, least = NONE, OPEN
        while knot >= lowest:
            if self.reached[knot] == self.searches and self.cost[knot] < least:
                for at in range(knot, knot + script.sizes[knot]):
                    strand = script.inputs[at]
                    pin, start = script.pins[strand], script.starts[strand]
                    if pin != NONE and pin != script.pins[goal]:
                        continue
                    price = (1 + self.fought[strand]) * (1 + crowding * self.users[strand]) * _NOISE
                    cost = self.cost[knot] + price - luck.below(_NOISE)
                    if pin != NONE and cost < least:
                        source, least = strand, cost
                    elif pin == NONE and (self.reached[start] != self.searches or cost < self.cost[start]):
                        self.reached[start], self.cost[start], self.via[start] = self.searches, cost, strand
                        lowest = min(lowest, start)
            knot = knot - 1 if script.starts[knot - 1] == NONE else script.starts[knot - 1]
        way: list[int] = []
        while source != NONE and source != goal:
            way.append(source)
            source = self.via[script.ends[source]]
        return way

    def use(self, way: Sequence[int], change: int) -> None:
        for strand in way:
            self.users[strand] += change


def route(script: Script, flow: Flow, strands: range, luck: Luck) -> None:
    """Fills some whole chapters at random, with every card where it was seen. If that fails, as many as can be are."""
    mark = memory_mark()
    goals = [strand for strand in strands if script.pins[strand] != NONE and script.starts[strand] != NONE]
    ways: list[list[int]] = [[] for _ in goals]
    router = _Router(len(script.pins))
    for turn in range(_ROUNDS):
        for at, goal in enumerate(goals):
            if turn == 0 or any(router.users[strand] > 1 for strand in ways[at]):
                router.use(ways[at], -1)
                ways[at] = router.way_to(script, goal, _CROWDING * (1 + turn), luck)
                router.use(ways[at], 1)
        crowded = [strand for strand in strands if router.users[strand] > 1]
        if not crowded:
            break
        for strand in crowded:
            router.fought[strand] += 1 + turn
    for at, goal in enumerate(goals):
        way = [*ways[at], goal]
        for place in range(len(way) - 1):
            if flow.after[way[place]] == NONE and flow.before[way[place + 1]] == NONE:
                _link(flow, way[place], way[place + 1])
    _fill(script, flow, strands, luck)
    release(mark)


def _fill(script: Script, flow: Flow, strands: range, luck: Luck) -> None:
    """Links what is left in each knot, and follows the faces from the pack on."""
    for strand in strands:
        if script.starts[strand] == strand:
            knot = range(strand, strand + script.sizes[strand])
            loose = luck.shuffled([script.inputs[at] for at in knot if flow.after[script.inputs[at]] == NONE])
            for later in knot:
                if flow.before[later] == NONE:
                    _link(flow, loose.pop(), later)
        flow.faces[strand] = script.pins[strand] if script.starts[strand] == NONE else flow.faces[flow.before[strand]]
