"""Cuts a run into batches. The clock sets their size, and never a result: each game depends on its number alone."""

import time
from typing import NamedTuple

from .tallies import Job, Tally, tally_batch

_MOST_GAMES = 4000  # in a batch, whose outcomes are all held at once


class Done(NamedTuple):
    tallies: list[Tally]
    seconds: float


def work(job: Job, games: range) -> Done:
    started = time.perf_counter()
    return Done(tally_batch(job, games), time.perf_counter() - started)


class Batches:
    """The games that have not been handed out yet."""

    def __init__(self, games: int) -> None:
        self.left = range(games)
        self._finished, self.seconds = 0, 0.0

    def take(self, seconds: float, workers: int = 1) -> range:
        """About so much work. Batches start small, to learn the pace, and end small, so that workers end together."""
        fitting = int(seconds * self._finished / self.seconds) if self.seconds else 1
        share = len(self.left) if workers == 1 else max(len(self.left) // (2 * workers), fitting // 8)
        size = max(1, min(fitting, 4 * self._finished, share, _MOST_GAMES))
        batch, self.left = self.left[:size], self.left[size:]
        return batch

    def note(self, done: Done) -> list[Tally]:
        self._finished += done.tallies[0].games
        self.seconds += done.seconds
        return done.tallies

    @property
    def seconds_left(self) -> float:
        """On one core."""
        return len(self.left) * self.seconds / max(self._finished, 1)
