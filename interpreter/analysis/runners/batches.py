"""Cuts a run into batches. The clock sets their size, and never a result: each game depends on its number alone."""

import time
from functools import cache
from importlib import import_module
from typing import NamedTuple

from ...engine.codegen.machine_code import say_slow
from ..figures.tallies import Job, Tally, tally_batch
from ..simulation.batch import player_for

# CPython is so much the slower that it takes most of the time once it plays one game in this many.
_NOTICEABLE = 20


class Done(NamedTuple):
    """`replayed` games were more than machine code could hold."""

    games: range
    tallies: list[Tally]
    seconds: float
    replayed: int = 0


def prepare(job: Job) -> None:
    """Lowering the rules, making the bots and compiling happen once, and must not pass for the pace of play."""
    _warm_up()
    for player in map(player_for, job.tables):
        if job.native:
            player.compile()


@cache
def _warm_up() -> None:
    import_module("numpy")
    # Once glibc has freed so large a block, it keeps a batch's memory for the next, which spares a fault on each page.
    bytes(16 << 20)


def work(job: Job, games: range) -> Done:
    prepare(job)
    players = set(map(player_for, job.tables))
    before, started = sum(player.replayed for player in players), time.perf_counter()
    tallies = tally_batch(job, games)
    return Done(games, tallies, time.perf_counter() - started, sum(player.replayed for player in players) - before)


class Batches:
    """The games that are `left` to hand out, and the tallies of those that have come back."""

    def __init__(self, games: int) -> None:
        self.left = range(games)
        self._finished, self.seconds, self._replayed = 0, 0.0, 0
        # Neighbours are joined, so there are never more of these than batches still out, and one.
        self._stretches: dict[range, list[Tally]] = {}

    def take(self, seconds: float, workers: int = 1) -> range:
        """About so much work. Batches start small, to learn the pace, and end small, so that workers end together."""
        fitting = int(seconds * self._finished / self.seconds) if self.seconds else 1
        share = len(self.left) if workers == 1 else max(len(self.left) // (2 * workers), fitting // 8)
        size = max(1, min(fitting, 16 * self._finished, share))
        batch, self.left = self.left[:size], self.left[size:]
        return batch

    def note(self, done: Done) -> list[Tally]:
        """Gives the tallies of the run's first games, up to the first that is missing, or none.

        A run that is stopped then reports just what a shorter one would, and does not favour the quick games.
        """
        games, tallies = done.games, done.tallies
        self._finished += len(games)
        self.seconds += done.seconds
        self._replayed += done.replayed
        if self._replayed >= max(_NOTICEABLE, self._finished / _NOTICEABLE):
            say_slow("their fractions outgrow 64 bits, or their lists the memory for one game", "many games are")
        for other in [each for each in self._stretches if games.start == each.stop or games.stop == each.start]:
            games = range(min(games.start, other.start), max(games.stop, other.stop))
            tallies = [ours + theirs for ours, theirs in zip(tallies, self._stretches.pop(other), strict=True)]
        self._stretches[games] = tallies
        return next((found for stretch, found in self._stretches.items() if stretch.start == 0), list[Tally]())

    def forget_pace(self) -> None:
        self._finished, self.seconds = 0, 0.0

    @property
    def seconds_left(self) -> float:
        """On one core."""
        return len(self.left) * self.seconds / max(self._finished, 1)
