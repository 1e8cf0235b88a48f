"""Evenings of several games: the deal passes after each, and the dealer picks the next at random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy

from ...engine.model.luck import numbered
from ..simulation import playout
from ..simulation.batch import Batch, Failure
from ..simulation.table import Table
from .sums import Key, Sums, histogram

np: Any = numpy
Array = Any

_GAMES_IN_A_BLOCK = 20_000


@dataclass
class Played:
    games: int
    failures: dict[str, Failure]


def tally_nights(
    tables: Sequence[Table], seed: int, length: int, nights: range
) -> Iterator[tuple[int, dict[Key, Sums], dict[Key, Counter[Any]], list[Played]]]:
    """For one part of the nights after another: their number, sums and histograms, and what each table played."""
    size = max(_GAMES_IN_A_BLOCK // length, 1)
    for block in range(nights.start // size, (nights.stop - 1) // size + 1):
        part = range(max(nights.start - block * size, 0), min(nights.stop - block * size, size))
        totals, played = _played(tables, seed, (size, length), block, part)
        figures = {"worst_loss": np.maximum(-totals.min(1), 0), "best_win": np.maximum(totals.max(1), 0)}
        figures["one_loss"] = np.maximum(-totals.ravel(), 0)
        counts = {name: np.unique(values, return_counts=True) for name, values in figures.items() if len(values)}
        found = {("night", name): (values.tolist(), times.tolist()) for name, (values, times) in counts.items()}
        sums: dict[Key, Sums] = {key: Sums.of(*each) for key, each in found.items()}
        yield len(part), sums, {key: histogram(*each) for key, each in found.items()}, played


def _played(
    tables: Sequence[Table], seed: int, shape: tuple[int, int], block: int, part: range
) -> tuple[Array, list[Played]]:
    """What each player won, in those of a block's nights that had no failed game.

    The games of a block that are at one table with one dealer have numbers in a row, so they are played as one batch.
    """
    players, length = len(tables[0].stacks), shape[1]
    luck = np.random.default_rng(numbered(playout.run_key(seed), block))
    streams = luck.integers(len(tables), size=shape) * players + np.arange(length) % players
    totals, is_sound = np.zeros((len(part), players), object), np.ones(len(part), bool)
    played = [Played(0, {}) for _ in tables]
    for stream in map(int, np.unique(streams[part.start : part.stop])):
        which, shift = divmod(stream, players)
        table = tables[which]
        first = (block * len(tables) * players + stream) * streams.size + int((streams[: part.start] == stream).sum())
        whose = np.nonzero(streams[part.start : part.stop] == stream)[0]
        moved = replace(table, given=table.given[shift:] + table.given[:shift])
        batch = Batch(moved, seed, range(first, first + len(whose)))
        rows = np.frombuffer(batch.rows, np.int64).reshape(-1, batch.width)
        won = rows[:, playout.FIGURES : playout.FIGURES + 2 * players : 2]
        np.add.at(totals, whose, np.roll(won, shift, 1).astype(object))
        is_sound[whose[rows[:, playout.IS_OVER] == 0]] = False
        played[which].games += len(whose)
        failures = played[which].failures
        failures |= {
            place: failures[place] + new if place in failures else new for place, new in batch.failures.items()
        }
    return totals[is_sound], played
