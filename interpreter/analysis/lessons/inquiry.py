"""Puts a lesson to the test, and gives what the host is told."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy
from threadpoolctl import threadpool_limits  # pyright: ignore[reportMissingTypeStubs]

from ...bots.base import Bot
from ...bots.learned import Learned
from ...engine.play.game import Game
from ...learning.course import budget, moves_for
from ...learning.crew import Crew, Watch
from ...learning.practice import AGAINST_RANDOM, AGAINST_THEM, ALL_RANDOM, SELF
from ...learning.school import School, Skill, key_for, mean_and_margin, own_results
from ...learning.store import Lesson
from ...learning.survey import numbers
from ..figures.estimates import simulation
from ..figures.results import FORMAT, Estimate, Simulation
from ..figures.tallies import Job, Tally
from ..runners.workers import on_cores
from ..simulation.table import Table
from .advice import Card, card_for
from .decisions import Habit, habits, sample
from .trial_rules import STRATEGY

np: Any = numpy
Array = Any

# Shares of the work of learning.
_TABLE, _SECOND, _CHALLENGE, _CHALLENGE_MATCH, _CARELESS, _SAMPLE = 0.15, 0.08, 0.22, 0.05, 0.02, 0.002
_LEAST_EFFORT = 0.1  # for these, since a weak test would pass a weak bot
_MOST_GAMES, _LEAST_GAMES = 400_000, 20
# How far two trainings may differ, and what a challenger may gain, as shares of the usual swing of one game.
AGREEING, BEATABLE = 0.03, 0.06
_HOPELESS = 0.5  # of games at random that fail


@dataclass(frozen=True)
class Trust:
    """`gap` is the most that one seat's result differs between the two trainings, and `challenger` is what a new
    learner gains in one seat. Each is a doubt if it is clearly more than its share of the `swing` of one game.
    """

    swing: float
    gap: Estimate | None
    challenger: Estimate | None
    doubts: list[str]


@dataclass(frozen=True)
class Edge(Estimate):
    """What one seat gains among random players, beyond what one of them would. `swing` is its standard deviation."""

    swing: float


@dataclass(frozen=True)
class Findings:
    """`table` is of games between the learned bots, unless the rules fail too often to be learnt."""

    table: Simulation
    holes: Simulation | None  # among random players, if the learned ones met none
    effort: float
    method: str
    decisions: int
    complete: bool
    trust: Trust
    advice: list[str]
    advice_in_words: list[str]
    advice_keeps: float | None
    skill: Edge | None
    habits: list[Habit]
    curves: list[list[tuple[int, float, float]]]

    @property
    def settled(self) -> bool:
        return not self.trust.doubts

    @property
    def faulty(self) -> Simulation:
        return self.holes or self.table

    def to_json(self) -> dict[str, Any]:
        found = {key: value for key, value in asdict(self).items() if key not in ("table", "holes")}
        faults = {"failures": self.faulty.to_json()["failures"]}
        return {**self.table.to_json(), **faults, "format": FORMAT, "settled": self.settled, **found}


class _Card(NamedTuple):
    lines: list[str]
    told: list[str]
    mean: float | None  # of one seat among random players
    habits: list[Habit]


def too_faulty(game: Game, stacks: tuple[int, ...], seed: int, effort: float) -> Findings | None:
    """Rules that mostly fail are not worth a minute's wait."""
    school = School(game, stacks)
    novice = school.novice(10**6)
    results = school.match(novice, novice, ALL_RANDOM, key_for("faults"), 10**8, 200)
    if np.isnan(results[:, 0]).mean() <= _HOPELESS:
        return None
    table = _played(game, stacks, ["random"], seed, min(len(results), 100))
    trust = Trust(0, None, None, ["faults"])
    return Findings(table, None, effort, "none", 0, True, trust, [], [], None, None, [], []) if table.failed else None


def inquire(game: Game, stacks: tuple[int, ...], lesson: Lesson, crew: Crew) -> Findings:
    """If Ctrl-C has come, or comes, the tests are cut short and settle nothing."""
    school, best = School(game, stacks), lesson.skills[0]
    effort = min(max(lesson.effort, _LEAST_EFFORT), 10)
    work, key = budget(_LEAST_EFFORT / 4 if crew.is_stopped else effort)[0], key_for("inquiry", hex(lesson.seed))
    tasks: list[Callable[[Watch], Any]] = [
        partial(_challenge, school, lesson, key, effort),
        partial(_card, school, best, lesson.seed, work),
        partial(_table, school, best, lesson.seed, work),
        partial(_second_look, school, lesson, key, work),
    ]
    challenger, card, table, (second, skill, careless, failed) = crew.run("Testing what was learnt", tasks)
    holes = _played(game, stacks, ["random"], lesson.seed, failed) if failed and not table.failed else None
    is_whole = lesson.is_whole and not crew.is_stopped
    is_clear = skill and skill.ci95[0] > 0 and card.mean is not None
    return Findings(
        table=table,
        holes=holes if holes and holes.failed else None,
        effort=lesson.effort,
        method=best.method,
        decisions=best.decisions,
        complete=is_whole,
        trust=trust_in(table, second, challenger, is_whole),
        advice=card.lines,
        advice_in_words=card.told,
        advice_keeps=(card.mean - careless) / skill.mean if is_clear else None,
        skill=skill,
        habits=card.habits,
        curves=[list(each.curve) for each in lesson.skills],
    )


def _played(
    game: Game, stacks: tuple[int, ...], bots: list[str | Bot], seed: int, games: int, watch: Watch | None = None
) -> Simulation:
    """The first bot goes round the table, if there are two."""
    table = Table(game, stacks, (bots[0], *[bots[-1]] * (len(stacks) - 1)), len(bots) > 1)
    totals: list[Tally] = []
    with closing(on_cores(Job((table,), seed), games, 1)) as progress:
        for totals in progress:
            if watch and not watch(totals[0].games / games) and totals[0].games >= _LEAST_GAMES:
                break
    return simulation(table, seed, totals[0])


def _games_in(school: School, skill: Skill, how: int, work: float) -> int:
    """How many games take about so much work."""
    trial = len(school.match(skill, skill, how, key_for("pace"), moves_for(skill, work / 50)))
    return min(max(50 * (trial - 1), _LEAST_GAMES), _MOST_GAMES)


def _table(school: School, skill: Skill, seed: int, work: int, watch: Watch) -> Simulation:
    bot = Learned(school.game, len(school.stacks), skill)
    return _played(school.game, school.stacks, [bot], seed, _games_in(school, skill, SELF, _TABLE * work), watch)


def card_of(school: School, skill: Skill, effort: float, watch: Watch) -> tuple[Card | None, list[Habit]]:
    decisions = sample(school, skill, int(_SAMPLE * budget(1)[0] * min(effort, 2) ** 0.5), _half(watch))
    with threadpool_limits(1):
        return card_for(school.game, decisions) if watch(0.5) else None, list(habits(decisions))


def _card(school: School, skill: Skill, seed: int, work: int, watch: Watch) -> _Card:
    card, seen = card_of(school, skill, work / budget(1)[0], watch)
    if card is None:
        return _Card([], [], None, seen)
    games = _games_in(school, skill, AGAINST_RANDOM, 4 * _CARELESS * work)
    found = _played(card.game, school.stacks, [STRATEGY, "random"], seed, games, lambda share: watch(0.7 + 0.3 * share))
    own = found.by_bot.get(STRATEGY) or next(iter(found.seats), None)
    return _Card(card.lines, card.told, own and own.mean, seen)


def _half(watch: Watch) -> Watch:
    return lambda share: watch(share / 2)


def _second_look(
    school: School, lesson: Lesson, key: int, work: int, watch: Watch
) -> tuple[Array, Edge | None, float, int]:
    """The payoffs between bots of the other training; the edge of skill; and of random players, the mean payoff and
    a number of games in which some are likely to fail, or 0 if none did.
    """
    best, other = lesson.skills[0], lesson.skills[-1]
    second = school.match(other, other, SELF, key, moves_for(other, _SECOND * work))
    watch(0.6)
    among = school.match(best, best, AGAINST_RANDOM, key, moves_for(best, 4 * _CARELESS * work))
    careless = school.match(best, best, ALL_RANDOM, key, 1 << 60, len(among))
    gain, own, failed = _difference(among, careless), own_results(among), int(np.isnan(careless[:, 0]).sum())
    edge = gain and Edge(gain.mean, gain.ci95, float(own.std()))
    usual = float(own.mean()) - gain.mean if gain else 0.0
    return second[~np.isnan(second[:, 0])], edge, usual, failed and 10 * len(careless) // failed


def _challenge(school: School, lesson: Lesson, key: int, effort: float, watch: Watch) -> Estimate | None:
    """It starts from the other training, which never met this table. From nothing, it would only catch up."""
    best, work = lesson.skills[0], budget(effort)[0]
    start = replace(lesson.skills[-1], keys=numbers(), starts=numbers(), odds=numbers())
    challenger = school.train(start, key, *budget(_CHALLENGE * effort), lambda share: watch(0.7 * share), best)
    if not watch(0.7):
        return None
    played = school.match(challenger, best, AGAINST_THEM, key + 1, moves_for(best, _CHALLENGE_MATCH * work))
    return _difference(played, school.match(best, best, SELF, key + 1, 1 << 60, len(played)))


def _difference(results: Array, usual: Array) -> Estimate | None:
    """For the seat that goes round the table, game by game."""
    gaps = own_results(results - usual)
    if len(gaps) < 2:
        return None
    mean, margin = mean_and_margin(gaps)
    return Estimate(mean, (mean - margin, mean + margin))


def trust_in(table: Simulation, second: Array, challenger: Estimate | None, is_whole: bool) -> Trust:
    doubts = ["stopped"] * (not is_whole) + ["faults"] * bool(table.failed)
    if len(second) < 2 or not table.seats:
        return Trust(0, None, challenger, doubts or ["few games"])
    swing, gaps = float(second.std(0).mean()), list[Estimate]()
    for seat, payoffs in zip(table.seats, second.T, strict=True):
        mean, margin = mean_and_margin(payoffs)
        gap, margin = abs(mean - seat.mean), float(np.hypot(margin, (seat.ci95[1] - seat.ci95[0]) / 2))
        gaps.append(Estimate(gap, (gap - margin, gap + margin)))
    widest = max(gaps, key=lambda each: each.ci95[0])
    doubts += ["disagree"] * _is_much(widest, AGREEING * swing)
    doubts += ["opposite"] * _favours_others(table, second)
    doubts += ["beatable"] * bool(challenger and _is_much(challenger, BEATABLE * swing))
    doubts += ["few games"] * (is_whole and (challenger is None or len(second) < 200))
    return Trust(swing, widest, challenger, doubts)


def _favours_others(table: Simulation, second: Array) -> bool:
    """Whether a seat that the verdict would call ahead is clearly behind in the other training, or the reverse."""
    signs = dict.fromkeys(table.favoured, 1) | dict.fromkeys(table.unfavoured, -1)
    if table.dealer_edge and table.dealer_edge.ci95[0] * table.dealer_edge.ci95[1] > 0:
        signs[table.players - 1] = 1 if table.dealer_edge.mean > 0 else -1
    leads = second - second.mean(1, keepdims=True)
    return any(sum(mean_and_margin(sign * leads[:, seat])) < 0 for seat, sign in signs.items())


def _is_much(found: Estimate, bound: float) -> bool:
    # Payoffs are counted to a thousandth.
    return found.ci95[0] > 0.001 and found.mean > bound
