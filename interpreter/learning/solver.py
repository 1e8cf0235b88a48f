"""Solves a game whose whole tree fits in memory, by CFR+ (Tammelin, 2014) with each seat taken in turn."""

from dataclasses import replace
from itertools import pairwise, permutations
from math import perm
from typing import Any

import numpy

from ...dsl.typed.expressions import Call, Convert, Operation
from ...dsl.typed.walk import children, rules_of, walk
from . import tree
from .brain import CERTAIN
from .crew import Watch
from .school import School, Skill
from .survey import numbers, zeros

np: Any = numpy
Array = Any

_MOST_ROUNDS = 3000
_NODE_WORK, _LEVEL_WORK = 30, 15_000  # in one round, for one seat
_SLIGHT = 0.002  # odds below this are left over from the early rounds


def whole_tree(school: School, skill: Skill, most: int) -> Array | None:
    """A row for each node, for every way in which the cards that get used can fall; None if there are too many."""
    size, width, luck = school.plan.code.pack.size, tree.PER_NODE + len(school.stacks), np.random.default_rng(0)
    nodes = zeros((most + 1) * width)
    if not school.grow(skill, numbers(range(size)), nodes):
        return None
    each, depth = nodes[tree.NODES], size if _peeks_at_deck(school) else nodes[tree.DEEPEST]
    while depth <= 12 and perm(size, depth) * max(each, size // 4) <= most:
        tops = np.array(list(permutations(range(size), depth)), np.int64)
        places = luck.random((len(tops), size))
        for place, cards in enumerate(np.transpose(tops)):
            places[np.arange(len(tops)), cards] = 1 + depth - place
        nodes[tree.NODES] = 0
        if not school.grow(skill, numbers(places.argsort(1).ravel().tolist()), nodes):
            return None
        if nodes[tree.DEEPEST] <= depth:
            return np.frombuffer(nodes, np.int64).reshape(-1, width)[: nodes[tree.NODES] + 1]
        depth = nodes[tree.DEEPEST]
    return None


def _peeks_at_deck(school: School) -> bool:
    """Whether a card that stays in the deck may matter."""
    for node in walk(*rules_of(school.game.program)):
        only_counts = (isinstance(node, Call) and node.name == "count") or (
            isinstance(node, Operation) and node.operator in ("is empty", "is not empty")
        )
        cards = (each for each in children(node) if isinstance(each, Convert) and each.to == "cards")
        if not only_counts and any("deck" in each.value.type.words for each in cards):
            return True
    return False


def solved(skill: Skill, nodes: Array, key: int, work: int, watch: Watch) -> Skill:
    """With a table. The `key` settles where it starts from, and so which of several solutions it may come to."""
    game = _Tree(nodes)
    if not len(game.keys):
        return skill
    regrets = np.random.default_rng(key).random(game.starts[-1]) + 1e-3
    played, average = game.normal(regrets), np.zeros(game.starts[-1])
    seats = range(nodes.shape[1] - tree.PER_NODE)
    rounds = min(work // (len(seats) * (_NODE_WORK * len(nodes) + _LEVEL_WORK * len(game.levels))), _MOST_ROUNDS)
    for number in range(1, max(rounds, 20) + 1):
        if not watch(number / max(rounds, 20)):
            break
        for seat in seats:
            gains, often = game.weigh(seat, played)
            regrets = np.maximum(regrets + gains, 0)
            average += number**2 * often
            played = game.normal(regrets + 1e-12)
    odds = game.normal(average + 1e-9 * played)
    odds = np.round(game.normal(np.where(odds < _SLIGHT, 0, odds)) * CERTAIN).astype(np.int64)
    return replace(skill, keys=numbers(game.keys.tolist()), starts=numbers(game.starts.tolist()), odds=numbers(odds))


class _Tree:
    """The nodes in order of depth. Each that a move leads to has that move's `_slots` in a list of all keys' moves."""

    def __init__(self, nodes: Array) -> None:
        parents, depths = nodes[:, tree.PARENT].copy(), np.zeros(len(nodes), np.int64)
        parents[0] = 0
        while not np.array_equal(deeper := np.where(np.arange(len(nodes)) > 0, depths[parents] + 1, 0), depths):
            depths = deeper
        order = np.argsort(depths, kind="stable")
        nodes, depths, self._parents = nodes[order], depths[order], np.argsort(order)[parents[order]]
        self.levels = [slice(*ends) for ends in pairwise(np.searchsorted(depths, np.arange(2, depths[-1] + 2)))]
        self._moved = moved = np.flatnonzero(depths > 1)
        self.keys, whose = np.unique(nodes[self._parents[moved], tree.KEY], return_inverse=True)
        self._sizes = np.zeros(len(self.keys), np.int64)
        np.maximum.at(self._sizes, whose, nodes[moved, tree.MOVE] + 1)
        self.starts = np.concatenate([[0], np.cumsum(self._sizes)])
        self._slots = np.zeros(len(nodes), np.int64)
        self._slots[moved] = self.starts[whose] + nodes[moved, tree.MOVE]
        self._movers = np.where(depths > 1, nodes[self._parents, tree.SEAT], tree.OVER)
        self._results = nodes[:, tree.PER_NODE :].T * (nodes[:, tree.SEAT] == tree.OVER) / 1024

    def normal(self, weights: Array) -> Array:
        return weights / np.repeat(np.add.reduceat(weights, self.starts[:-1]), self._sizes)

    def weigh(self, seat: int, played: Array) -> tuple[Array, Array]:
        """For each of the seat's moves: what it would gain by making it, and how often it does."""
        parents, odds, is_own = self._parents, played[self._slots], self._movers == seat
        own, others, values = np.where(is_own, odds, 1), np.where(is_own, 1, odds), self._results[seat].copy()
        own[: self._moved[0]] = others[: self._moved[0]] = 1
        for level in self.levels:
            own[level] *= own[parents[level]]
            others[level] *= others[parents[level]]
        for level in reversed(self.levels):
            values[: level.start] += np.bincount(parents[level], odds[level] * values[level], level.start)
        mine = np.flatnonzero(is_own)
        gains = others[mine] * (values[mine] - values[parents[mine]])
        return np.bincount(self._slots[mine], gains, len(played)), np.bincount(
            self._slots[mine], own[mine], len(played)
        )
