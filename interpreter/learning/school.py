"""One game at one table, made ready for learning: its machine code, and the loops that call it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from hashlib import shake_128
from typing import Any

import numpy
from threadpoolctl import threadpool_limits  # pyright: ignore[reportMissingTypeStubs]

from ...dsl.typed.steps import Bet, Charge, Pay
from ...dsl.typed.walk import walk
from ..engine.codegen.machine_code import machine_for
from ..engine.native.outcomes import Failed
from ..engine.play.game import Game
from ..engine.vectors import WIDTH
from . import drill, practice, tree
from .brain import CHARTED, CURIOUS, FIRST_FACT, UNIT, Brain
from .crew import Watch
from .network import Network
from .practice import AGAINST_RANDOM, DECISIONS, MOVES, ROWS, SELF, WORK, Log, Plan
from .senses.facts import Senses
from .senses.scene import Scales
from .standing import CHIP
from .survey import Survey, affordable, height, is_full, numbers, scales_of, surveyed, taking_notes, zeros

np: Any = numpy

_LOG = (6000, 50_000, 3_000_000)  # decisions, moves and rows
_MARKS = (0.003, 0.01, 0.03, 0.1, 0.2, 0.4, 0.7, 1)  # of the work, where the learning curve is taken
_FOR_A_MARK = 1500  # times less work than the learning
_STEP_WORK = 700  # for each row of the network
_DEAR = 60  # times the first pot
_KEEN = (4, 32)  # quarters: among rivals, and where there is nobody to keep guessing
_MOST_GAMES = 400_000  # in a match


@dataclass(frozen=True)
class Skill:
    """All that has been learnt, as plain numbers. They are those of a `Brain`."""

    survey: Survey
    weights: Any
    numbers: Any
    keys: Any = field(default_factory=lambda: zeros(0))
    starts: Any = field(default_factory=lambda: zeros(0))
    odds: Any = field(default_factory=lambda: zeros(0))
    decisions: int = 0  # that it practised
    pace: int = 0  # the work of one of those
    curve: tuple[tuple[int, float, float], ...] = ()  # by those: one seat's payoff among random players, and its margin

    def __reduce__(self) -> tuple[Any, ...]:
        return Skill, tuple(getattr(self, each.name) for each in fields(self))

    @property
    def method(self) -> str:
        return "chart" if len(self.numbers) > CHARTED else "table" if self.keys else "network"

    @cached_property
    def brain(self) -> Brain:
        return Brain(scales_of(self.survey), self.weights, self.numbers, self.keys, self.starts, self.odds)


def senses_of(game: Game) -> Senses:
    tools = game.lowered.tools
    if Senses not in tools:
        tools[Senses] = Senses(game.lowered)
    return tools[Senses]


def key_for(*name: object) -> int:
    """A seed may be of any size, and this fits a machine's word."""
    return int.from_bytes(shake_128(repr(name).encode()).digest(7))


def own_results(results: Any) -> Any:
    """Of a match's games that came to their end, the payoffs of the seat that went round the table."""
    own = results[np.arange(len(results)), np.arange(len(results)) % results.shape[1]]
    return own[~np.isnan(own)]


def mean_and_margin(values: Any) -> tuple[float, float]:
    """With half the width of its 95% interval. There must be two values or more."""
    return float(values.mean()), float(1.96 * values.std(ddof=1) / len(values) ** 0.5)


class School:
    def __init__(self, game: Game, stacks: tuple[int, ...]) -> None:
        self.game, self.stacks, lowered, payoff = game, stacks, game.lowered, game.program.payoff
        self.is_alone = _is_against_the_house(game)
        if School not in lowered.tools:
            plan = Plan(lowered.code, senses_of(game), payoff and lowered.function(payoff.value, payoff.player))
            entries = dict.fromkeys(
                (practice.practise, practice.match, tree.grow, *[drill.drill] * self.is_alone), (plan,)
            )
            lowered.tools[School] = plan, machine_for(plan.code, {**entries, practice.spread: ()})
        self.plan: Plan = lowered.tools[School][0]
        self._machine = lowered.tools[School][1]

    def __reduce__(self) -> tuple[Any, ...]:
        return School, (self.game, self.stacks)

    def novice(self, work: int) -> Skill:
        """Surveys the game. It is the same for every seed, so that their networks can be set against each other."""
        first = practice.begun(self.plan, self.stacks, 0, [])
        practice.goes_on(first)
        settings = numbers([CHIP, _DEAR * min(max(first.pot, 2), 10**12), _KEEN[self.is_alone], 0])
        trial, targets = self._noted(None, settings, work // 8)
        noted, targets = self._noted(affordable(self.plan.senses, trial, len(targets)), settings, work)
        settings[UNIT] = max(round((sum(each**2 for each in targets) / max(len(targets), 1)) ** 0.5), 16)
        survey = surveyed(noted)
        return Skill(survey, zeros(height(survey) * WIDTH), settings)

    def _noted(self, wanted: list[int] | None, settings: Any, work: int) -> tuple[Scales, list[int]]:
        """The facts of games played at random, and what each decision came to."""
        scales, log, spent, targets = taking_notes(self.plan.senses, wanted), _new_log(), 0, list[int]()
        brain = Brain(scales, zeros(FIRST_FACT * WIDTH), settings, numbers(), numbers(), numbers())
        while spent < work and not is_full(scales):
            self._practise(brain, brain, SELF, key_for("survey"), work // 20, log)
            spent += log.counts[WORK]
            targets += log.decisions[practice.TARGET :: practice.PER_DECISION][: log.counts[DECISIONS]]
        return scales, targets

    def train(self, start: Skill, key: int, work: int, steps: int, watch: Watch, rival: Skill | None = None) -> Skill:
        """By self-play; or, with a `rival` in all other seats, to beat that."""
        learnt = start.weights if start.decisions else None
        network = Network(start.survey, key, start.numbers[UNIT], learnt, self.is_alone)
        settings, log, spent, decisions = numbers(start.numbers), _new_log(), 0, 0
        brain = start.brain._replace(weights=network.weights, numbers=settings)
        theirs, how = (rival.brain, practice.AGAINST_THEM) if rival else (brain, SELF)
        head_start, overhead = 0.5 * bool(start.decisions), _STEP_WORK * height(start.survey)
        batch = max(work // steps - overhead, 2 * overhead)

        def spread(changes: Any) -> None:
            if self._machine:
                self._machine(practice.spread, log, changes)
            else:
                practice.spread(log, changes)

        def so_far() -> Skill:
            counts = {"decisions": decisions, "pace": spent // decisions if decisions else 0}
            skill = Skill(start.survey, network.averaged(), numbers(settings), **counts, curve=tuple(curve))
            vars(skill)["brain"] = brain._replace(weights=skill.weights, numbers=skill.numbers)  # its scales are dear
            return skill

        marks, curve = [] if rival else list(_MARKS), list[tuple[int, float, float]]()
        with threadpool_limits(1):
            while spent < work and watch(spent / work):
                settings[CURIOUS] = network.curiosity(spent / work)
                self._practise(brain, theirs, how, key, batch, log)
                if log.counts[DECISIONS]:
                    network.learn(log, spread, head_start + (1 - head_start) * spent / work)
                    settings[UNIT] = round(network.unit)
                spent, decisions = spent + log.counts[WORK] + overhead, decisions + log.counts[DECISIONS]
                if marks and spent >= marks[0] * work:
                    marks, skill = [mark for mark in marks if mark * work > spent], so_far()
                    results = self.match(skill, skill, AGAINST_RANDOM, key_for("curve"), work // _FOR_A_MARK + 1)
                    curve += [(decisions, *mean_and_margin(own))] if len(own := own_results(results)) > 1 else []
        return so_far()

    def logs(self, skill: Skill, work: int) -> Iterator[Log]:
        """Of so much practice, from which nothing is learnt. Each is written over by the next."""
        log, spent = _new_log(), 0
        while spent <= work:
            self._practise(skill.brain, skill.brain, SELF, key_for("logs"), work - spent + 1, log)
            spent += log.counts[WORK]
            yield log

    def drill(self, brain: Brain, key: int, first: int, work: int) -> tuple[Any, int]:
        """From the game with the number `first`: a row for each decision, and the next game."""
        rows = zeros((work // drill.DECISION_WORK + drill.LONGEST_GAME + 2) * drill.PER_ROW)
        rows[drill.GAMES] = first
        while rows[drill.WORK] < work:
            if not self._natively(drill.drill, brain, key, work, rows):
                drill.drill(self.plan, self.stacks, brain, key, rows[drill.WORK] + 1, rows)
        return np.frombuffer(rows, np.int64).reshape(-1, drill.PER_ROW)[1 : rows[drill.ROWS] + 1], rows[drill.GAMES]

    def _practise(self, mine: Brain, theirs: Brain, how: int, key: int, work: int, log: Log) -> None:
        counts = log.counts
        counts[DECISIONS] = counts[MOVES] = counts[ROWS] = counts[WORK] = 0
        while counts[WORK] < work and practice.is_roomy(log):
            noted = mine.scales.notes[:1]
            if not self._natively(practice.practise, mine, theirs, how, key, work, log):
                mine.scales.notes[: len(noted)] = noted
                practice.practise(self.plan, self.stacks, mine, theirs, how, key, counts[WORK] + 1, log)

    def match(self, mine: Skill, theirs: Skill, how: int, key: int, work: int, games: int = _MOST_GAMES) -> Any:
        """For each game, each seat's payoff, or NaN if it did not end. A unit of `work` is a thousandth of a move."""
        width = len(self.stacks) + 1
        rows = zeros(2 + games * width)
        while rows[1] < work and rows[0] < games:
            if not self._natively(practice.match, mine.brain, theirs.brain, how, key, min(work, rows[1] + 10**7), rows):
                practice.match(self.plan, self.stacks, mine.brain, theirs.brain, how, key, rows[1] + 1, rows)
        found = np.frombuffer(rows, np.int64)[2:].reshape(-1, width)[: rows[0]]
        return np.where(found[:, :1], found[:, 1:] / CHIP, np.nan)

    def grow(self, skill: Skill, orders: Any, nodes: Any) -> bool:
        if self._machine is None:
            return tree.grow(self.plan, self.stacks, skill.brain, orders, nodes)
        try:
            return self._machine(tree.grow, self.stacks, skill.brain, orders, nodes)
        except Failed:
            return False

    def _natively(self, function: Callable[..., None], *arguments: object) -> bool:
        """False if the next game is left to CPython."""
        if self._machine is None:
            return False
        try:
            self._machine(function, self.stacks, *arguments)
        except Failed:
            return False
        return True


def _is_against_the_house(game: Game) -> bool:
    """Whether the game is for chips, and these move only to and from the bank."""
    steps = [each for each in walk(*game.program.phases) if isinstance(each, Bet | Charge | Pay)]
    with_bank = [isinstance(each, Pay) and None in (each.payers, each.payees) for each in steps]
    return game.program.payoff is None and bool(steps) and all(with_bank)


def _new_log() -> Log:
    decisions, moves, rows = _LOG
    sizes = decisions * practice.PER_DECISION, moves * practice.PER_MOVE, rows, moves * WIDTH
    return Log(zeros(WORK + 1), *map(zeros, sizes))
