"""The learner: one step of a policy gradient for each batch of practice.

A move's score follows what it gained beyond its worth as foreseen, and what it is foreseen to be worth beside the
others. A pull towards even odds keeps the play mixed, and self-play from going round in circles (arXiv 2502.08938).
The weights that are played in earnest are an average over the later steps.
"""

from collections.abc import Callable
from typing import Any

import numpy

from ..engine.vectors import POINT, WIDTH
from . import practice
from .brain import BIAS, FIRST_FACT, LAYER, SCORE, WORTH
from .practice import Log
from .senses.facts import TABLE, WORD
from .survey import Survey, height, zeros

np: Any = numpy
Array = Any

ONE = 1 << POINT
HEAVIEST = 64 * ONE

_PACE = (0.004, 0.0007)  # at the start, and at the end
_MIXING = (0.06, 0.01)  # the pull towards even odds, beside the spread of the surprises
_MIXING_ALONE = (0.06, 0.03)  # against fixed rules, where mixed play gains nothing
# There, what more than the least stake must gain, beside that spread. A house's edge is too small to show through the
# luck of high stakes, and that luck would drown all else that there is to learn.
_THRIFT = 0.2
_CURIOSITY, _CURIOSITY_ALONE = (0.1, 0.02), (1, 1)  # tries of each form, beside the moves that are meant
_REVIVAL, _DIM = 0.02, 0.05  # how a unit is raised, if it is lit for less than this share of moves
_WITHERING = 0.03  # beside the pace
_WORTH_WEIGHT = 2
_SURPRISE_WEIGHT = 0.5
_FIRST_SIZE = 0.1  # of a fact's rows
_WORD_SIZE = 7  # times that, so that each word lights units of its own from the start
_RECENT = 8  # the average is mostly of the latest such part of the steps
_FINE = 1 << 16  # changes are spread over the rows as whole numbers
_WILDEST = 8  # a surprise counts for no more than so many times the usual one


class Network:
    """A fact's row is the sum of steps from its usual value to this one, so near values are learnt together."""

    def __init__(self, survey: Survey, seed: int, unit: int, start: Array, is_alone: bool) -> None:
        self._mixing, self._thrift = (_MIXING_ALONE, _THRIFT) if is_alone else (_MIXING, 0)
        self._curiosity = _CURIOSITY_ALONE if is_alone else _CURIOSITY
        facts = [(len(cuts) + 1, usual) for group in survey.groups for cuts, usual in group if cuts]
        sizes, usual = np.array(facts, np.int64).reshape(-1, 2).T
        self._firsts = np.cumsum(sizes) - sizes
        self._usual = self._firsts + usual
        self._usual_of = np.repeat(self._usual, sizes)
        self.steps = self._first_steps(survey, seed, np.repeat(sizes, sizes)) if start is None else self._undone(start)
        self._mean, self._drift, self._noise = self.steps.copy(), *np.zeros((2, *self.steps.shape), np.float32)
        self._changes, self.weights = zeros(self.steps.size), zeros(self.steps.size)
        self.unit, self._surprise, self._count = float(unit), 0.0, 0
        self._write(self.steps, self.weights)

    def _first_steps(self, survey: Survey, seed: int, sizes: Array) -> Array:
        steps = np.random.default_rng(seed).standard_normal((height(survey), WIDTH), np.float32)
        steps[FIRST_FACT:] *= (_FIRST_SIZE / np.sqrt(sizes))[:, None].astype(np.float32)
        ends = FIRST_FACT + np.cumsum([sum(len(cuts) + 1 for cuts, _ in group if cuts) for group in survey.groups])
        steps[ends[TABLE] : ends[WORD]] *= _WORD_SIZE
        steps[LAYER + 1 : SCORE] *= (2 / WIDTH) ** 0.5
        steps[SCORE:FIRST_FACT] *= 0.01
        steps[BIAS] = steps[LAYER] = 0.05
        return steps

    def _undone(self, weights: Any) -> Array:
        steps = (_rows(weights) / ONE).astype(np.float32)
        steps[FIRST_FACT + 1 :] = np.diff(steps[FIRST_FACT:], axis=0)
        steps[FIRST_FACT + self._firsts] = 0
        return steps

    def curiosity(self, progress: float) -> int:
        return round(256 * _between(self._curiosity, progress))

    def averaged(self) -> Any:
        weights = zeros(self.steps.size)
        self._write(self._mean, weights)
        return weights

    def _write(self, steps: Array, weights: Any) -> None:
        rows = _rows(weights)
        rows[:] = steps * np.float32(ONE)
        facts = rows[FIRST_FACT:]
        np.cumsum(facts, 0, out=facts)
        facts -= facts[self._usual_of]
        np.clip(rows, -HEAVIEST, HEAVIEST, out=rows)

    def learn(self, log: Log, spread: Callable[[Any], None], progress: float) -> None:
        """`spread` takes the rows that `log.sums` are to be added to. `progress` runs from 0 to 1."""
        (decisions, moves), steps = tables_of(log), self.steps
        sums = _rows(log.sums)[: len(moves)]
        first = sums.astype(np.float32)
        np.maximum(first, 0, out=first)
        first *= np.float32(1 / ONE)
        second = first @ steps[LAYER + 1 : SCORE]
        second += steps[LAYER]
        np.maximum(second, 0, out=second)
        pulls = self._pulls(decisions, moves, second @ steps[SCORE:FIRST_FACT].T, progress)

        change = np.empty_like(steps)
        change[SCORE:FIRST_FACT] = pulls.T @ second
        back = pulls @ steps[SCORE:FIRST_FACT]
        back *= second > 0
        for bias, lit in ((BIAS, first), (LAYER, second)):
            # A unit that is never lit learns nothing, and half of them would end so.
            steps[bias] += _REVIVAL * ((lit[::8] > 0).mean(0) < _DIM)
        change[LAYER], change[LAYER + 1 : SCORE] = np.ones(len(back), np.float32) @ back, first.T @ back
        back = back @ (steps[LAYER + 1 : SCORE].T * np.float32(_FINE))
        back *= first > 0
        sums[:] = back
        by_row = _rows(self._changes)
        by_row[:] = 0
        spread(self._changes)
        change[BIAS], change[FIRST_FACT:] = by_row[BIAS] / _FINE, self._by_step(by_row[FIRST_FACT:])
        self._move(change, len(decisions), progress)
        self._rescale(decisions[:, practice.TARGET])
        self._write(steps, self.weights)

    def _pulls(self, decisions: Array, moves: Array, heads: Array, progress: float) -> Array:
        """For each move, which way its score and its worth should go."""
        firsts, chosen, kin = decisions[:, practice.FIRST_MOVE], decisions[:, practice.CHOSEN], moves[:, practice.KIN]
        whose = np.repeat(np.arange(len(firsts)), np.diff(firsts, append=len(kin)))
        scores, worths = heads.T.astype(np.float64)
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[whose]) / kin
        odds /= np.add.reduceat(odds, firsts)[whose]
        surprises = decisions[:, practice.TARGET] / self.unit - worths[chosen]
        usual = float(np.sqrt(np.mean(surprises**2)))
        self._surprise += (usual * self.unit - self._surprise) * max(0.02, 1 / (self._count + 1))
        usual = max(self._surprise / self.unit, 0.01)
        surprises = np.clip(surprises / usual, -_WILDEST, _WILDEST)
        merits = worths / usual - _between(self._mixing, progress) * scores - self._thrift * moves[:, practice.IS_MORE]
        merits -= np.add.reduceat(odds * merits, firsts)[whose]
        pulls = np.zeros((len(kin), 2), np.float32)
        tried = moves[:, practice.ODDS] / np.add.reduceat(moves[:, practice.ODDS], firsts)[whose]
        # A move that has sunk too far comes back as fast as it is tried.
        lifts = np.where(merits > 0, np.maximum(odds, tried), odds) * merits
        lifts[chosen] += _SURPRISE_WEIGHT * surprises * odds[chosen] / tried[chosen]
        pulls[:, 0] = lifts - odds * np.add.reduceat(lifts, firsts)[whose]
        pulls[chosen, 1] = _WORTH_WEIGHT * surprises
        return pulls

    def _by_step(self, by_row: Array) -> Array:
        """A step above the usual value is part of all rows from there up, and one below it of all rows below it."""
        if not len(by_row):
            return by_row
        by_row[self._usual] = -np.add.reduceat(by_row, self._firsts)
        np.cumsum(by_row, 0, out=by_row)
        found = np.zeros(by_row.shape, np.float32)
        found[1:] = by_row[:-1]
        found *= np.float32(-1 / _FINE)
        return found

    def _move(self, change: Array, decisions: int, progress: float) -> None:
        """Adam."""
        self._count += 1
        change *= np.float32(0.1 / decisions)
        self._drift *= np.float32(0.9)
        self._drift += change
        change *= change
        self._noise *= np.float32(0.99)
        self._noise += change
        np.sqrt(self._noise, out=change)
        change += np.float32(1e-5)
        np.divide(self._drift, change, out=change)
        unbiased = (1 - 0.99**self._count) ** 0.5 / (1 - 0.9**self._count)
        change *= np.float32(_between(_PACE, progress) * unbiased)
        self.steps += change
        self._wither(_between(_PACE, progress))
        np.subtract(self.steps, self._mean, out=change)
        change *= np.float32(min(1, _RECENT / self._count))
        self._mean += change
        if self._count % 64 == 0:
            # What is never used fades into numbers so small that the processor is slow with them.
            self._drift[np.abs(self._drift) < 1e-20] = 0
            np.maximum(self._noise, 1e-20, out=self._noise)

    def _wither(self, pace: float) -> None:
        """Most facts have no bearing on the game, and their rows would only gather luck. So all shrink alike."""
        facts = self.steps[FIRST_FACT:]
        sizes = np.sqrt(np.einsum("ij,ij->i", facts, facts) / WIDTH)
        facts *= np.maximum(1 - pace * _WITHERING / (sizes + 1e-9), 0)[:, None]

    def _rescale(self, targets: Array) -> None:
        """Good players may play for far less than random ones, and a worth of 1 stays about the usual result."""
        usual = float(np.sqrt(np.mean(targets.astype(np.float64) ** 2)))
        unit = max(self.unit * min(max(usual / self.unit, 0.5), 2) ** 0.05, 16)
        for steps in (self.steps, self._mean):
            steps[WORTH] *= self.unit / unit
        self.unit = unit


def tables_of(log: Log) -> tuple[Array, Array]:
    """Its decisions and its moves, with a row for each."""
    decisions = np.frombuffer(log.decisions, np.int64).reshape(-1, practice.PER_DECISION)
    moves = np.frombuffer(log.moves, np.int64).reshape(-1, practice.PER_MOVE)
    return decisions[: log.counts[practice.DECISIONS]], moves[: log.counts[practice.MOVES]]


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] * (ends[1] / ends[0]) ** progress


def _rows(table: Any) -> Array:
    return np.frombuffer(table, np.int64).reshape(-1, WIDTH)
