"""Settles, from the facts of some games played at random, which row of the network each fact calls up."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy

from .brain import FIRST_FACT
from .senses.facts import GROUPS, Senses
from .senses.scene import LOWEST, SPAN, Scales

np: Any = numpy

_NOTES = 3_000_000
_ALL_VALUES, _QUANTILES = 40, 28  # a fact with more values than the first is cut at so many
_MOST_ROWS = 6000
_FUEL = 5000  # for all the measures of one decision


class Survey(NamedTuple):
    """For each group, each fact's cuts and the number of them that it usually reaches."""

    wanted: list[int]
    groups: list[list[tuple[list[int], int]]]


def numbers(values: Iterable[int] = ()) -> Any:
    """A list that machine code needs no copy of."""
    return array("q", values)


def zeros(count: int) -> Any:
    return array("q", [0]) * count


def taking_notes(senses: Senses, wanted: Sequence[int] | None = None) -> Scales:
    empty, asked = numbers(), numbers([1] * senses.gauges if wanted is None else wanted)
    return Scales(asked, empty, empty, empty, empty, empty, empty, zeros(_NOTES), zeros(2 * senses.gauges))


def is_full(scales: Scales) -> bool:
    return scales.notes[0] > 0.9 * len(scales.notes)


def affordable(senses: Senses, noted: Scales, decisions: int) -> list[int]:
    """The main measures if at all possible, and then the cheapest."""
    costs = [fuel / max(decisions, 1) for fuel in noted.spent[::2]]
    main, left, wanted = len(senses.measures.main), _FUEL, [0] * len(costs)
    for number in sorted(range(len(costs)), key=costs.__getitem__):
        if number < main and costs[number] < 20 * _FUEL:
            wanted[number] = 1
        elif costs[number] <= left:
            wanted[number], left = 1, left - costs[number]
    return wanted


def surveyed(noted: Scales) -> Survey:
    notes, at, found = noted.notes, 1, [list[int]() for _ in range(GROUPS)]
    while at <= notes[0]:
        found[notes[at]].append(at + 2)
        at += 2 + notes[at + 1]
    flat = np.frombuffer(notes, np.int64)
    tables = [flat[np.add.outer(starts, np.arange(notes[starts[0] - 1]))].T if starts else () for starts in found]
    most = _ALL_VALUES
    while True:
        groups = [_cut(columns, most) for columns in tables]
        if most < 4 or sum(len(cuts) + 1 for group in groups for cuts, _ in group if cuts) <= _MOST_ROWS:
            return Survey(list(noted.wanted), groups)
        most //= 2


def _cut(columns: Any, most: int) -> list[tuple[list[int], int]]:
    """A fact that never changes, or that says just what an earlier one does, gets no cuts."""
    found, known = list[tuple[list[int], int]](), set[int | bytes]()
    for column in columns:
        in_order = np.sort(column)
        values = in_order[np.flatnonzero(np.diff(in_order)) + 1]
        if len(values) >= most:
            count = min(_QUANTILES, most)
            # Mostly by how often they come up, but the rare ends matter too.
            picked = in_order[len(in_order) * np.arange(1, count) // count], values[:: len(values) * 4 // count + 1]
            values = np.unique(np.concatenate([*picked, values[-1:]]))
            values = values[values > in_order[0]]
        reached = np.searchsorted(values, column, "right").astype(np.uint8)
        is_new = len(values) > 0 and reached.tobytes() not in known
        known.add(reached.tobytes())
        usual = int(np.searchsorted(values, in_order[len(in_order) // 2], "right"))
        found.append((values.tolist(), usual) if is_new else ([], 0))
    return found


def height(survey: Survey) -> int:
    """The rows of the network."""
    return FIRST_FACT + sum(len(cuts) + 1 for group in survey.groups for cuts, _ in group if cuts)


def scales_of(survey: Survey) -> Scales:
    facts = [fact for group in survey.groups for fact in group]
    bases = list(accumulate((len(cuts) + bool(cuts) for cuts, _ in facts), initial=FIRST_FACT))[:-1]
    usual = [base + reached for base, (_, reached) in zip(bases, facts, strict=True)]
    lookup = numbers()
    for base, common, (cuts, _) in zip(bases, usual, facts, strict=True):
        rows = base + np.searchsorted(np.array(cuts, np.int64), np.arange(LOWEST, LOWEST + SPAN), "right")
        lookup.frombytes(np.where(rows == common, 0, rows).astype(np.int64).tobytes())
    return Scales(
        wanted=numbers(survey.wanted),
        firsts=numbers(accumulate(map(len, survey.groups), initial=0)),
        bounds=numbers(accumulate((len(cuts) for cuts, _ in facts), initial=0)),
        cuts=numbers(cut for cuts, _ in facts for cut in cuts),
        bases=numbers(bases),
        usual=numbers(usual),
        lookup=lookup,
        notes=numbers(),
        spent=numbers(),
    )
