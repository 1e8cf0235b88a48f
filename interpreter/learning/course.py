"""From a game to a lesson: picks the method by the game's size, and learns twice over."""

from collections.abc import Sequence
from functools import partial

from ..engine.errors import SetupError
from ..engine.play.game import Game
from .chart import charted, suits_a_chart
from .crew import Crew, Task, Watch
from .practice import AGAINST_THEM, SELF
from .school import School, Skill, key_for, mean_and_margin, own_results
from .solver import solved, whole_tree
from .store import Lesson, save, stored

USUAL_SEED = 1
LEAST_EFFORT, MOST_EFFORT = 0.001, 1000
# At effort 1. A unit of work is about a nanosecond of one core, but is counted and never timed.
_WORK = 23 * 10**9
_STEPS = 2000
_SURVEY = 10**8
_DUEL = 0.03  # of the work
_NODES = (20_000, 400_000)  # of a tree that is solved, at the least effort and from 1 up
_SPARE = 0.1  # of the work: for a solved game's network, which plays wherever people leave the tree
_BEFORE_A_CHART = 0.2  # of the work, for the network

Seating = tuple[Game, tuple[int, ...]]


def check_wishes(seed: object, effort: object) -> None:
    if seed is not None and type(seed) is not int:
        raise SetupError(f"A seed must be a whole number, not {seed!r}.")
    if isinstance(effort, bool) or not isinstance(effort, int | float) or not LEAST_EFFORT <= effort <= MOST_EFFORT:
        raise SetupError(f"The effort must be a number from {LEAST_EFFORT} to {MOST_EFFORT:,}, not {effort!r}.")


def lesson_for(seating: Seating, seed: int | None, effort: float, crew: Crew) -> Lesson:
    """The stored one, if it is what would be learnt; with no seed, any that had as much effort."""
    check_wishes(seed, effort)
    old = stored(*seating)
    if old and old.is_whole and (old.effort >= effort if seed is None else (old.seed, old.effort) == (seed, effort)):
        return old
    lesson = _learnt(seating, USUAL_SEED if seed is None else seed, effort, crew)
    if lesson.is_whole or (lesson.effort > 0 and (old is None or old.effort < lesson.effort)):
        save(*seating, lesson)
    return lesson


def budget(effort: float) -> tuple[int, int]:
    """The work, and the steps that it is cut into."""
    return int(_WORK * effort), max(int(_STEPS * effort**0.5), 1)


def moves_for(skill: Skill, work: float) -> int:
    """What a match may take, for so much work. A move in earnest is about half the work of one in practice."""
    return int(2000 * work / min(max(skill.pace, 3000), 400_000)) + 1


def trainings(school: School, seed: int, effort: float) -> list[Task]:
    """Each gives a skill, and how far it got."""
    novice = school.novice(int(_SURVEY * min(max(3 * effort, 0.1), 2)))
    return [partial(_study, school, novice, key_for("learn", hex(seed), turn), effort) for turn in range(2)]


def _learnt(seating: Seating, seed: int, effort: float, crew: Crew) -> Lesson:
    crew.tell("Compiling the rules")
    school = School(*seating)
    results: list[tuple[Skill, float]] = crew.run("Learning", trainings(school, seed, effort))
    if crew.is_stopped:
        skill, share = max(results, key=lambda each: each[1])
        return Lesson(seed, effort * share, (skill,), is_whole=False)
    skills = [skill for skill, _ in results]
    gains = crew.run("Picking the better", [partial(_duel, school, each, effort) for each in (skills, skills[::-1])])
    return Lesson(seed, effort, tuple(skills if gains[0] >= gains[1] else skills[::-1]))


def _study(school: School, novice: Skill, key: int, effort: float, watch: Watch) -> tuple[Skill, float]:
    most, reached = int(min(max(_NODES[1] * effort, _NODES[0]), _NODES[1])), [0.0]

    def part(start: float, size: float) -> Watch:
        def told(share: float) -> bool:
            reached[0] = start + size * share
            return watch(reached[0])

        return told

    if whole_tree(school, novice, most) is None:
        if suits_a_chart(school, novice, _SURVEY // 10):
            skill = school.train(novice, key, *budget(effort * _BEFORE_A_CHART), part(0, _BEFORE_A_CHART))
            rest = 1 - _BEFORE_A_CHART
            return _with_chart(school, skill, key, budget(effort * rest)[0], part(_BEFORE_A_CHART, rest)), reached[0]
        return school.train(novice, key, *budget(effort), part(0, 1)), reached[0]
    skill = school.train(novice, key, *budget(effort * _SPARE), part(0, 0.5))
    nodes = whole_tree(school, skill, most) if watch(reached[0]) else None
    return (skill if nodes is None else solved(skill, nodes, key, budget(effort)[0], part(0.5, 0.5))), reached[0]


def _with_chart(school: School, skill: Skill, key: int, work: int, watch: Watch) -> Skill:
    """Unless it clearly does worse so, as it may where a few facts do not tell enough."""
    if not watch(0):
        return skill
    other = charted(school, skill, key, int((1 - 2 * _DUEL) * work), watch)
    results = school.match(other, other, SELF, key, moves_for(skill, _DUEL * work))
    gains = own_results(results - school.match(skill, skill, SELF, key, 1 << 60, len(results)))
    return other if len(gains) > 1 and sum(mean_and_margin(gains)) >= 0 else skill


def _duel(school: School, skills: Sequence[Skill], effort: float, watch: Watch) -> float:
    """What the first makes in one seat among the second."""
    work = _DUEL * budget(min(effort, 10))[0]
    results = school.match(skills[0], skills[1], AGAINST_THEM, key_for("duel"), moves_for(skills[0], work))
    own = own_results(results)
    return float(own.sum() / max(len(own), 1))
