"""Turns a batch of games into sums. Tallies of batches add up exactly, in any order, and do not grow."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import add
from typing import TypeVar

from ....dsl.base.cards import Number
from ..simulation.batch import Batch, Failure, player_for
from ..simulation.playout import row_width
from ..simulation.table import Table
from .sums import Key, Sums

K = TypeVar("K")
V = TypeVar("V")

_MOST_NUMBERS = 500_000  # in the rows of the games that are held at once


@dataclass(frozen=True)
class Job:
    """Tables that play on the same shuffles. All after the first are compared with it."""

    tables: tuple[Table, ...]
    seed: int
    native: bool = False  # whether it is worth compiling
    night: int = 0  # games in an evening; if it is not 0, what is counted and numbered is evenings


@dataclass(frozen=True)
class Tally:
    """Of one table. `changes` are from the first table, game by game, over the games that both finished."""

    games: int = 0
    sums: Mapping[Key, Sums] = field(default_factory=dict[Key, Sums])
    changes: Mapping[Key, Sums] = field(default_factory=dict[Key, Sums])
    histograms: Mapping[Key, Counter[Number]] = field(default_factory=dict[Key, Counter[Number]])
    moves: Mapping[str, int] = field(default_factory=dict[str, int])
    failures: Mapping[str, Failure] = field(default_factory=dict[str, Failure])
    picked: int = 0  # its games, on evenings

    def __add__(self, other: "Tally") -> "Tally":
        """A new one, so that Ctrl-C never leaves a tally half added."""
        return Tally(
            self.games + other.games,
            _merged(self.sums, other.sums, Sums.merged),
            _merged(self.changes, other.changes, Sums.merged),
            _merged(self.histograms, other.histograms, lambda first, second: first + second),
            _merged(self.moves, other.moves, add),
            _merged(self.failures, other.failures, add),
            self.picked + other.picked,
        )


def tally_batch(job: Job, games: range) -> list[Tally]:
    """One tally for each table. Each has the figures of the whole evenings, if those are played."""
    if job.night:
        return [reduce(add, of_table) for of_table in zip(*_of_nights(job, games), strict=True)]
    most = max(_MOST_NUMBERS // sum(row_width(player_for(each).plan, len(each.stacks)) for each in job.tables), 1)
    pieces = [_tallied(job, games[start : start + most]) for start in range(0, len(games), most)]
    return [reduce(add, of_table) for of_table in zip(*pieces, strict=True)]


def _tallied(job: Job, games: range) -> list[Tally]:
    from .columns import Figures  # NumPy would add a tenth of a second to the start of `run`

    tallies: list[Tally] = []
    first = None
    for table in job.tables:
        batch = Batch(table, job.seed, games)
        figures = Figures(table, batch)
        changes = figures.changes_from(first) if first else {}
        tallies.append(Tally(len(games), figures.sums(), changes, figures.histograms(), batch.moves, batch.failures))
        first = first or figures
    return tallies


def _of_nights(job: Job, nights: range) -> Iterator[list[Tally]]:
    from .nights import tally_nights

    for count, sums, histograms, played in tally_nights(job.tables, job.seed, job.night, nights):
        yield [Tally(count, sums, histograms=histograms, failures=each.failures, picked=each.games) for each in played]


def _merged(first: Mapping[K, V], second: Mapping[K, V], merge: Callable[[V, V], V]) -> dict[K, V]:
    return {**first, **{key: merge(first[key], value) if key in first else value for key, value in second.items()}}
