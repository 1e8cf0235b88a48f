"""Races moves: all are played out in the same worlds, and the worse half drops out, time after time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import mul, sub
from statistics import fmean

from ...engine.model.menus import Chosen

# Plays these moves out in at most so many worlds, with at most so much work. It gives each one's results.
Heat = Callable[[Sequence[Chosen], int, int], list[Sequence[int]]]

_LEAST_HEATS = 4
_MOST_RESULTS = 20_000  # of one heat
_SURE_AFTER = 30  # worlds
_STRETCHES = 6
_SURELY_WORSE, _WORSE = 5, 2.5  # standard errors
# Of the spread of a move's results. A favourite that is only a little behind may be there to keep the others guessing.
_TRIFLE = 0.1


@dataclass
class Budget:
    work: int
    playouts: int

    def pay(self, work: int, playouts: int) -> None:
        self.work -= work
        self.playouts -= playouts


@dataclass(eq=False)
class _Runner:
    move: Chosen
    results: list[int] = field(default_factory=list[int])


def ranked(moves: Sequence[Chosen], heat: Heat, budget: Budget, is_first_favoured: bool) -> list[tuple[Chosen, float]]:
    """With their worths, the winner first. A favourite wins unless another move does clearly better."""
    runners = [_Runner(move) for move in moves[: budget.playouts]]
    favourite, out = runners[0] if is_first_favoured else None, list[_Runner]()
    for heats_left in range(max((len(runners) - 1).bit_length(), _LEAST_HEATS), 0, -1):
        count = len(runners)
        worlds = min(max(budget.playouts // heats_left, count), budget.playouts, _MOST_RESULTS) // count
        if worlds == 0 or (count == 1 and runners[0].results):
            break
        found = heat([runner.move for runner in runners], worlds, max(budget.work // heats_left, 1))
        for runner, results in zip(runners, found, strict=True):
            runner.results += results
        leader, *rest = sorted(runners, key=lambda runner: -sum(runner.results))
        kept = [each for at, each in enumerate(rest) if at < max(len(rest) // 2, 1) or each is favourite]
        runners = [leader, *(each for each in kept if not _is_behind(each, leader, _SURELY_WORSE, each is favourite))]
        out = [each for each in rest if each not in runners] + out
    leader = runners[0]
    worths = {runner: _worth(runner, leader) for runner in runners + out}
    stands = favourite and favourite in runners and not _is_behind(favourite, leader, _WORSE, True)
    winner = favourite if stands else leader
    order = sorted(worths, key=lambda runner: (runner is not winner, -worths[runner]))
    return [(runner.move, worths[runner]) for runner in order]


def _worth(runner: _Runner, leader: _Runner) -> float:
    """One that dropped out is set beside the leader in the worlds that they shared, if their luck went together."""
    gaps, best = _gaps(runner, leader), fmean(leader.results)
    return min(best - fmean(gaps) if _spread(gaps) < _spread(runner.results) else fmean(runner.results), best)


def _gaps(runner: _Runner, leader: _Runner) -> list[int]:
    return list(map(sub, leader.results, runner.results))


def _spread(numbers: Sequence[int]) -> float:
    count = len(numbers)
    return sqrt(count * sum(map(mul, numbers, numbers)) - sum(numbers) ** 2) / count


def _is_behind(runner: _Runner, leader: _Runner, errors: float, is_favoured: bool) -> bool:
    gaps, trifle = _gaps(runner, leader), _TRIFLE * _spread(leader.results) if is_favoured else 0
    return len(gaps) >= _SURE_AFTER and fmean(gaps) > trifle + errors * _error(gaps)


def _error(gaps: Sequence[int]) -> float:
    """Of their mean. One world is much like the next, so it is taken from the sums of long stretches too."""
    size = len(gaps) // _STRETCHES
    sums = [sum(gaps[at * size : (at + 1) * size]) for at in range(_STRETCHES)]
    return max(_spread(gaps) / sqrt(len(gaps)), _spread(sums) / size / sqrt(_STRETCHES - 1))
