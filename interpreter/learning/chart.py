"""Learns a chart for a game against the house, whose edge is too fine for the network.

The network shows which few facts decide between the words. Each set of their values is then a cell, in which the words
are tried for what they come to, and mostly those that may still turn out the best.
"""

from dataclasses import replace
from typing import Any

import numpy

from ..engine.vectors import WIDTH
from . import drill, practice
from .brain import CERTAIN, CHARTED, FIRST_FACT, LAYER, MOST_WORDS, SCORE, WORTH
from .crew import Watch
from .network import ONE, tables_of
from .practice import Log
from .school import School, Skill
from .senses.facts import TABLE
from .survey import numbers

np: Any = numpy
Array = Any

_SAMPLE, _MOST_SAMPLE = 0.03, 5 * 10**8  # of the work, for picking the facts
_MOST_FACTS = 6
_CELL_PRICE = 1 / 50_000  # as a share of all that there is to explain
_FACT_PRICE = 100  # in cells
_GENERAL = 0.6  # what a general fact counts for, beside a measure of the file
_TRIAL = 3 * 10**6  # work, to see whether a measure is needed
_ROUND, _LEAST_ROUNDS = 2 * 10**8, 10  # the work of one
_DOUBT = 3  # standard errors, at which a word is tried a third as often as the best
_EARLY, _FADING = 0.12, 0.6  # in this share of the rounds, later moves are still poor, and so results fade
_KNOWN = 10  # tries of each word, below which a cell is left to the network


def suits_a_chart(school: School, novice: Skill, work: int) -> bool:
    """Whether some choices are between words alone, and all others of one number."""
    if not school.is_alone or len(school.plan.senses.words) > MOST_WORDS:
        return False
    log = next(school.logs(novice, work))
    decisions, moves = tables_of(log)
    if not len(decisions):
        return False
    firsts, is_plain = decisions[:, practice.FIRST_MOVE], _is_plain(log)
    is_number = np.add.reduceat(moves[:, practice.IS_MORE], firsts) == np.diff(firsts, append=len(moves)) - 1
    return bool(is_plain.any() and (is_plain | is_number).all())


def _is_plain(log: Log) -> Array:
    decisions, moves = tables_of(log)
    firsts = decisions[:, practice.FIRST_MOVE]
    is_few = np.diff(firsts, append=len(moves)) <= MOST_WORDS
    return is_few & (np.maximum.reduceat(moves[:, practice.KIN], firsts) == 1)


def charted(school: School, skill: Skill, key: int, work: int, watch: Watch) -> Skill:
    """The skill with a chart."""
    logs = school.logs(skill, min(int(_SAMPLE * work), _MOST_SAMPLE))
    samples = [_sample(skill, log) for log in logs if log.counts[practice.DECISIONS]]
    if not any(len(levels) for levels, _ in samples):
        return skill
    levels, merits = map(np.concatenate, zip(*samples, strict=True))
    words = len(school.plan.senses.words)
    # The first fact is in every key anyway. It is named so that a chart without facts is still known for one.
    facts = _telling(levels, merits, words, _general_facts(school, skill)) or [0]
    skill = replace(skill, numbers=numbers([*skill.numbers[:CHARTED], *facts]))
    cells, brain, games, decisions = _Cells(words), _thrifty(school, skill), 0, skill.decisions
    rounds = max(work // _ROUND, _LEAST_ROUNDS)
    for number in range(rounds):
        if not watch(number / rounds):
            break
        rows, games = school.drill(brain._replace(**cells.trying()), key, games, work // rounds)
        cells.add(rows, _FADING if number < _EARLY * rounds else 1)
        decisions += len(rows)
    return replace(skill, **cells.best(), decisions=decisions)


def _general_facts(school: School, skill: Skill) -> int:
    core, senses = practice.begun(school.plan, school.stacks, 0, []), school.plan.senses
    return len(senses.in_general(senses.scene(skill.brain.scales, core, 0), ()))


def _sample(skill: Skill, log: Log) -> tuple[Array, Array]:
    """For each choice between words: the row of each fact of the table, and what the network thinks each word loses."""
    (decisions, moves), scales = tables_of(log), skill.brain.scales
    weights = np.frombuffer(skill.weights, np.int64).reshape(-1, WIDTH)[:FIRST_FACT] / ONE
    first = np.frombuffer(log.sums, np.int64).reshape(-1, WIDTH)[: len(moves)].clip(0) / ONE
    worths = (first @ weights[LAYER + 1 : SCORE] + weights[LAYER]).clip(0) @ weights[WORTH]
    starts, count = decisions[:, practice.FIRST_MOVE], len(skill.survey.groups[TABLE])
    bases, rows = np.array(scales.bases[:count]), np.frombuffer(log.rows, np.int64)
    plain, ends = np.flatnonzero(_is_plain(log)), [*starts[1:], len(moves)]
    levels, merits = np.tile(scales.usual[:count] - bases, (len(plain), 1)), np.zeros((len(plain), MOST_WORDS))
    for place, number in enumerate(plain):
        own = rows[decisions[number, practice.FIRST_ROW] + 1 : decisions[number, practice.LAST_ROW]]
        facts = np.searchsorted(bases, own, "right") - 1
        levels[place, facts] = own - bases[facts]
        own = worths[starts[number] : ends[number]]
        merits[place, : len(own)] = own - own.max()
    return levels.astype(np.uint8), merits


def _telling(levels: Array, merits: Array, words: int, named: int) -> list[int]:
    """The facts that explain the most in the fewest cells, beside the first, which say what `words` are on offer.

    They are put in one by one. Then each in turn is taken out, and the best that can replace it is put in. The
    file's own measures start at `named`. They are preferred, since a general fact may match one only in usual cases.
    """
    if not merits.any():
        return []
    # How bad a blunder is does not matter.
    merits = np.maximum(merits[:, merits.any(0)], np.median(merits[merits < 0]))
    candidates, width = np.flatnonzero(levels.min(0) < levels.max(0)), int(levels.max()) + 1
    least_price = _CELL_PRICE * merits.var(0).sum() * len(merits)

    def with_one_more(facts: list[int]) -> list[int]:
        cells = np.unique(levels[:, [*range(words), *facts]], axis=0, return_inverse=True)[1].ravel()
        left = merits - _sums(cells, merits)[cells] / np.bincount(cells)[cells, None]
        price = least_price + left.var(0).sum()  # which is what a cell explains by chance
        usual = price * (cells.max() + 1 - _FACT_PRICE)
        gains = [usual + _explained(cells * width + levels[:, fact], left, price) for fact in candidates]
        if max(gains, default=0) <= 0:
            return facts
        return [*facts, int(candidates[np.argmax(np.where(candidates < named, _GENERAL, 1) * gains)])]

    found: list[int] = []
    while len(found) < _MOST_FACTS and (longer := with_one_more(found)) != found:
        found = longer
    for fact in found[::-1]:
        found = with_one_more([each for each in found if each != fact])
    return found


def _sums(cells: Array, values: Array) -> Array:
    return np.array([np.bincount(cells, column) for column in values.T]).reshape(-1, cells.max() + 1).T


def _explained(cells: Array, left: Array, price: float) -> float:
    """Less the `price` of each cell."""
    counts = np.bincount(cells)
    is_used = counts > 0
    return float((_sums(cells, left)[is_used] ** 2 / counts[is_used, None]).sum() - price * is_used.sum())


def _thrifty(school: School, skill: Skill) -> Any:
    """The skill's brain, without the measures that make no difference to the chart's facts."""
    wanted = numbers(skill.survey.wanted)
    brain = skill.brain._replace(scales=skill.brain.scales._replace(wanted=wanted))
    keys = school.drill(brain, 0, 0, _TRIAL)[0][:, drill.KEY]
    for gauge in np.flatnonzero(wanted):
        wanted[gauge] = 0
        wanted[gauge] = not np.array_equal(school.drill(brain, 0, 0, _TRIAL)[0][: len(keys), drill.KEY], keys)
    return brain


class _Cells:
    """For each cell in order and each word: how often it was tried, and the sums of its results and of their squares.

    The keys of one cell differ in the words that are on offer.
    """

    def __init__(self, words: int) -> None:
        self._keys, self._cells = np.zeros((2, 0), np.int64)
        self._words, self._sums = words, np.zeros((3, 0, words))

    def add(self, rows: Array, kept: float) -> None:
        spoilt = self._later_losses(rows)
        self._keys = np.union1d(self._keys, rows[:, drill.KEY])
        cells = np.unique(self._keys >> MOST_WORDS)
        sums = np.zeros((3, len(cells), self._words))
        sums[:, np.searchsorted(cells, self._cells)] = kept * self._sums
        slots = np.searchsorted(cells, rows[:, drill.KEY] >> MOST_WORDS) * self._words + rows[:, drill.WORD]
        results = _without_shared_luck(*rows[:, [drill.RESULT, drill.OTHERS]].T.astype(float)) + spoilt
        for power, table in enumerate(sums):
            table += np.bincount(slots, results**power, table.size).reshape(table.shape)
        self._cells, self._sums = cells, sums

    def _later_losses(self, rows: Array) -> Array:
        """For each row, what its seat went on to lose in that deal by trying other words than the best."""
        if not len(self._keys):
            return np.zeros(len(rows))
        gaps, squared = self._gaps()
        places = np.searchsorted(self._keys, rows[:, drill.KEY]).clip(max=len(self._keys) - 1)
        is_known = self._keys[places] == rows[:, drill.KEY]
        gaps, squared = (np.where(is_known, each[places, rows[:, drill.WORD]], 0) for each in (gaps, squared))
        order = np.lexsort((rows[:, drill.SEAT], rows[:, drill.DEAL]))
        # A gap counts only so far as it stands out of the noise.
        so_far, found = np.cumsum((gaps * squared / (squared + 1))[order]), np.zeros(len(rows))
        turns = rows[order, drill.DEAL] * (rows[:, drill.SEAT].max(initial=0) + 1) + rows[order, drill.SEAT]
        found[order] = so_far[np.searchsorted(turns, turns, "right") - 1] - so_far
        return found

    def _by_key(self) -> tuple[Array, Array, Array]:
        """The tries, means and sums of squares. A word that is not on offer has the worst of means."""
        tries, results, squares = self._sums[:, np.searchsorted(self._cells, self._keys >> MOST_WORDS)]
        is_offered = self._keys[:, None] >> np.arange(self._words) & 1
        return tries, np.where(is_offered, results / np.maximum(tries, 1), -np.inf), squares

    def _gaps(self) -> tuple[Array, Array]:
        """By key, how far each word is behind the best; and the square of that in standard errors."""
        tries, means, squares = self._by_key()
        usual = squares.sum() / max(tries.sum(), 1) + 1
        noise = (squares + 4 * usual) / (tries + 4) / (tries + 0.1)
        noise += np.take_along_axis(noise, means.argmax(1)[:, None], 1)
        gaps = means.max(1, keepdims=True) - means
        return gaps, gaps**2 / noise

    def trying(self) -> dict[str, Any]:
        return _as_table(self._keys, np.exp(-self._gaps()[1] / _DOUBT**2) + 1e-3)

    def best(self) -> dict[str, Any]:
        tries, means, _ = self._by_key()
        is_known = ((tries >= _KNOWN) | np.isinf(means)).all(1)
        return _as_table(self._keys[is_known], np.eye(self._words)[means[is_known].argmax(1)])


def _without_shared_luck(results: Array, others: Array) -> Array:
    """All seats face one house, so what the others came to tells some of the luck, and nothing of the choice."""
    return results - others * (results @ others) / max(others @ others, 1)


def _as_table(keys: Array, odds: Array) -> dict[str, Any]:
    starts, whole = np.arange(len(keys) + 1) * odds.shape[1], (odds * CERTAIN).astype(np.int64).ravel()
    return {name: numbers(each.tolist()) for name, each in {"keys": keys, "starts": starts, "odds": whole}.items()}
