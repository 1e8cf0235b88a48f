"""One search, from the practice to the race.

First all the players practise the rest of the deal, in worlds that agree with what an onlooker has seen. So they
learn to play their cards without coming to know the searcher's. Then the searcher alone practises, in its own worlds.
Last its moves race: all are played out in the same worlds, and the worse half drops out, time after time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from ...engine.codegen.driver import Lowered
from ...engine.codegen.late_machine import LateMachine
from ...engine.model.menus import BETTING_FORMS, Chosen
from ...engine.model.offers import random_move
from ...engine.text.moves import Move
from ...engine.worlds.sampler import entries_of
from ...engine.worlds.script import shared
from ..base import Turn
from .candidates import FINALISTS, candidates, finalists
from .hands import MET, SPOTS
from .opponents import boldness
from .playouts import FAR, HORIZON, PLAYOUTS, REACH, WORK, Moves, Plan, Scene, practise, race, weigh
from .policy import TRAIL, TRAITS, USUALS, Mind
from .standing import ONE

# In steps of a game. Without machine code each takes about a hundred times as long.
_WORK, _WORK_IN_PYTHON = 1_500_000, 30_000
_TO_FIND_A_WORLD = 500_000
_ALL_PRACTISE, _OWN_PRACTICE = 0.4, 0.2  # shares of the budget
_LEAST_HEATS = 4
_MOST_RESULTS = 20_000  # of one heat
_SURE, _SURE_AFTER = 3.5, 30  # standard errors, and worlds
_ENDLESS = 1 << 60


class Rated(NamedTuple):
    """What a move is worth: the chips or points that the seat can expect to stand at, when the deal is over."""

    move: Move
    worth: float


@dataclass(eq=False)
class _Runner:
    move: Chosen
    results: list[int] = field(default_factory=list[int])


class Search:
    """With `playouts`, it plays out at most so many a move. Without, it does about a second's work at most."""

    def __init__(self, playouts: int | None = None) -> None:
        self._playouts = playouts

    def choose(self, turn: Turn) -> Move:
        if turn.moves.is_forced:
            return turn.moves[0]
        rated = self.rate(turn)
        return rated[0].move if rated else Move(*random_move(turn.moves.menu, turn.dice), turn.moves.notation)

    def rate(self, turn: Turn) -> list[Rated]:
        """The moves that were tried, best first. None were if no world was found that agrees with the seat's view."""
        return _Search(turn, self._playouts).rated()


def machine_of(lowered: Lowered) -> tuple[Plan, LateMachine]:
    """They are kept with the game."""
    if Search not in lowered.tools:
        plan = Plan(lowered)
        entries = entries_of(plan.worlds) | dict.fromkeys((practise, race, weigh), (plan,))
        lowered.tools[Search] = plan, LateMachine(plan.code, entries)
    return lowered.tools[Search]


class _Search:
    """The budget is a count of playouts or of work, and never a clock, so that every result repeats."""

    def __init__(self, turn: Turn, playouts: int | None) -> None:
        self._turn, self._dice = turn, turn.dice
        self._plan, self._run = machine_of(turn.game.lowered)
        self._work = _ENDLESS if playouts else _WORK if self._run.hurry() else _WORK_IN_PYTHON
        self._playouts = playouts or _ENDLESS
        zeros = (shared([0]) * size for size in (2 * TRAITS, 3 * USUALS, SPOTS * (MET + 1), TRAIL))
        self._mind = Mind(*zeros)
        self._mind.trail[0] = 1

    def rated(self) -> list[Rated]:
        turn, notation = self._turn, self._turn.moves.notation
        if (scene := self._scene(turn.seat)) is None:
            return []
        moves = candidates(turn.moves.menu, *turn.stakes(), self._dice)
        if moves[0][0] not in BETTING_FORMS:
            # A tie goes to the first, and always making the same idle move could keep a game from ending.
            moves = self._dice.shuffled(moves)
        if self._playouts > 4 * len(moves[:FINALISTS]):
            self._practise(self._scene(None), -1, _ALL_PRACTISE)
            self._mind.weights[TRAITS:] = self._mind.weights[:TRAITS]
            self._practise(scene, turn.seat, _OWN_PRACTICE / (1 - _ALL_PRACTISE))
        if len(moves) > FINALISTS:
            merits = shared([0]) * len(moves)
            self._run(weigh, scene, self._mind, self._tables(moves), merits, changing=(self._mind, merits))
            moves = finalists(moves, merits, notation)
        runners = self._race(scene, [_Runner(move) for move in moves[: self._playouts]])
        return [Rated(Move(*runner.move, notation), worth / ONE) for runner, worth in runners]

    def _scene(self, seat: int | None) -> Scene | None:
        worlds = self._turn.worlds(seat is None, self._run)
        guess = worlds.guess(self._dice, _TO_FIND_A_WORLD)
        pot, seats = self._turn.stakes()[0], range(len(worlds.script.stacks))
        bold = [0 if other == seat else boldness(worlds.events, other, pot) for other in seats]
        tally = shared([0] * 4)
        tally[REACH], tally[HORIZON] = guess.reach, FAR
        return Scene(worlds.script, guess.flow, worlds.step, worlds.strand, bold, tally) if guess.is_exact else None

    def _practise(self, scene: Scene | None, seat: int, share: float) -> None:
        if scene is not None:
            scene.tally[PLAYOUTS], limits = 0, (int(self._work * share), int(self._playouts * share))
            self._run(practise, scene, self._mind, seat, self._seed(), *limits, changing=self._changing(scene))
            self._pay(scene)

    def _race(self, scene: Scene, runners: list[_Runner]) -> list[tuple[_Runner, float]]:
        """One that drops out is worth as much less than the leader as it was behind in the worlds that they shared."""
        out: list[tuple[_Runner, _Runner]] = []
        for heats_left in range(max((len(runners) - 1).bit_length(), _LEAST_HEATS), 0, -1):
            count = len(runners)
            worlds = min(max(self._playouts // heats_left, count), self._playouts, _MOST_RESULTS) // count
            if worlds == 0 or (count == 1 and runners[0].results):
                break
            results = shared([0]) * (worlds * count)
            given = (self._tables([runner.move for runner in runners]), self._seed(), max(self._work // heats_left, 1))
            self._run(race, scene, self._mind, *given, results, changing=self._changing(scene))
            self._pay(scene)
            for at, runner in enumerate(runners):
                runner.results += results[at : scene.tally[PLAYOUTS] : count]
            leader, *rest = sorted(runners, key=lambda runner: -sum(runner.results))
            runners = [leader, *(each for each in rest[: max(len(rest) // 2, 1)] if not _is_beaten(each, leader))]
            out += [(each, leader) for each in reversed(rest) if each not in runners]
        worth = {runner: fmean(runner.results or [0]) for runner in runners}
        for runner, leader in reversed(out):
            worth[runner] = worth[leader] - fmean(_gaps(runner, leader))
        ranked = [*runners, *(runner for runner, _ in reversed(out))]
        return sorted(((runner, worth[runner]) for runner in ranked), key=lambda pair: -pair[1])

    def _tables(self, moves: Sequence[Chosen]) -> Moves:
        """By their words, since in a world the same move may be made with another copy of a card."""
        picks, places, tables = self._plan.worlds.picks, shared(()), shared(())
        for move in moves:
            places.append(len(tables))
            tables.extend(picks.table_of(*move))
        return Moves(places, tables)

    def _changing(self, scene: Scene) -> tuple[object, ...]:
        return scene.flow, scene.tally, self._mind

    def _pay(self, scene: Scene) -> None:
        self._work -= scene.tally[WORK]
        self._playouts -= scene.tally[PLAYOUTS]

    def _seed(self) -> int:
        return self._dice.below(1 << 62)


def _gaps(runner: _Runner, leader: _Runner) -> list[int]:
    return [best - result for best, result in zip(leader.results, runner.results, strict=False)]


def _is_beaten(runner: _Runner, leader: _Runner) -> bool:
    gaps = _gaps(runner, leader)
    if len(gaps) < _SURE_AFTER:
        return False
    mean = fmean(gaps)
    return mean > _SURE * sqrt(fmean([(gap - mean) ** 2 for gap in gaps]) / len(gaps))
