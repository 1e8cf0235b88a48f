"""Games of practice, and what is kept of them for the learner. It is in the native subset."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine.errors import Fault, GameFault
from ..engine.model.luck import Luck, Quick, numbered
from ..engine.model.menus import Chosen
from ..engine.model.offers import random_move
from ..engine.runtime.core import Core
from ..engine.runtime.executable import Code
from ..engine.subset import memory_mark, release, swept
from ..engine.vectors import POINT, add_to_rows, put_row, sum_of_rows
from .brain import (
    KEEN,
    UNIT,
    Brain,
    Weighing,
    drawn_by,
    is_forced,
    odds_by_score,
    odds_in_practice,
    only_move,
    react,
    weigh,
)
from .senses.facts import Senses
from .standing import counted, standing

# In `Log.counts`. The games go on from batch to batch, and the rest start at 0.
GAMES, DECISIONS, MOVES, ROWS, WORK = range(5)
# Each decision has these in `Log.decisions`, and each move that was tried these in `Log.moves`.
FIRST_MOVE, CHOSEN, FIRST_ROW, LAST_ROW, TARGET, REWARD, NEXT, HOPE, BELIEF, TRUST, PER_DECISION = range(11)
KIN, IS_MORE, ODDS, OWN_FIRST_ROW, OWN_LAST_ROW, PER_MOVE = range(6)
SELF, AGAINST_THEM, AGAINST_RANDOM, ALL_RANDOM = range(4)

LONGEST_GAME = 2000  # decisions; the rest of a game is not played
_LONG_GAME = 800  # decisions, after which no new deal is
_LONGEST_MATCH = 6000
_MOST_REWARD = 1 << 36
_TRUST = 230  # in 256ths: how much of what followed a later move counts for an earlier one, beside what was foreseen


@dataclass(frozen=True, eq=False)
class Plan:
    """What machine code is made for."""

    code: Code
    senses: Senses
    payoff: Callable[..., Any] | None


class Log(NamedTuple):
    """`sums` has a row for each move: that of the network's first layer, and later how it should change."""

    counts: list[int]
    decisions: list[int]
    moves: list[int]
    rows: list[int]
    sums: list[int]


class Dealt:
    """Shuffles from a seed, but for a first one that may be given. One class serves all, so the rules compile once."""

    def __init__(self, seed: int, first: list[int]) -> None:
        self.seed, self.first = seed, first

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        return list(self.first) if self.first and not number else Quick(self.seed).order(number, cards, faces)


def begun(plan: Plan, stacks: tuple[int, ...], seed: int, first: list[int]) -> Core:
    return Core(plan.code, stacks, Dealt(seed, first), orders=False)


def goes_on(core: Core, move: Chosen | None = None) -> bool:
    """Makes the move, or starts the game. False if the rules fail."""
    try:
        if move is None:
            core.run()
        else:
            core.choose(core.seat, move[0], move[1])
    except (Fault, GameFault):
        return False
    return True


def standings(plan: Plan, core: Core) -> list[int]:
    return [_within(each) for each in standing(core, plan.payoff)]


def _within(reward: int) -> int:
    return max(min(reward, _MOST_REWARD), -_MOST_REWARD)


class _Ledger:
    """Credits each decision with what its seat gained before its next one, or before the deal ended."""

    def __init__(self, log: Log, players: int) -> None:
        self.decisions, self.moves, self.rows = log.counts[DECISIONS], log.counts[MOVES], log.counts[ROWS]
        self.latest, self.before, self.work = [-1] * players, [0] * players, 0

    def has_room(self, log: Log, found: Weighing) -> bool:
        rows = self.rows + len(found.table_rows) + sum([len(rows) for rows in found.rows])
        return rows <= len(log.rows) and (self.moves + len(found.moves)) * PER_MOVE <= len(log.moves)

    def note(self, log: Log, found: Weighing, odds: list[int], chosen: int, brain: Brain) -> None:
        """The move was drawn by these `odds`, but what the seat can hope for goes by those that it means."""
        at, decisions, seat = self.decisions * PER_DECISION, log.decisions, found.scene.seat
        meant, unit = odds_by_score(found, brain.numbers[KEEN]), brain.numbers[UNIT]
        hope = sum([each * found.worths[place] for place, each in enumerate(meant)]) // sum(meant)
        decisions[at + TRUST] = min(meant[chosen] * sum(odds) // sum(meant) * _TRUST // odds[chosen], _TRUST)
        decisions[at + FIRST_MOVE], decisions[at + CHOSEN] = self.moves, self.moves + chosen
        decisions[at + HOPE], decisions[at + BELIEF] = hope * unit >> POINT, found.worths[chosen] * unit >> POINT
        decisions[at + REWARD], decisions[at + NEXT], decisions[at + FIRST_ROW] = 0, -1, self.rows
        decisions[at + LAST_ROW] = self._keep(log, found.table_rows)
        for place, rows in enumerate(found.rows):
            move = self.moves * PER_MOVE
            log.moves[move + KIN], log.moves[move + OWN_FIRST_ROW] = found.kin[place], self.rows
            log.moves[move + IS_MORE], log.moves[move + OWN_LAST_ROW] = int(found.is_more[place]), self._keep(log, rows)
            log.moves[move + ODDS] = odds[place]
            put_row(log.sums, self.moves, found.sums[place])
            self.moves += 1
        if self.latest[seat] >= 0:
            decisions[self.latest[seat] + NEXT] = at
        self.latest[seat] = at
        self.decisions += 1

    def _keep(self, log: Log, rows: list[int]) -> int:
        kept, start = log.rows, self.rows
        for place, row in enumerate(rows):
            kept[start + place] = row
        self.rows += len(rows)
        return self.rows

    def credit(self, log: Log, seat: int, standing: int) -> None:
        if self.latest[seat] >= 0:
            log.decisions[self.latest[seat] + REWARD] += standing - self.before[seat]
        self.before[seat] = standing

    def settle(self, log: Log, found: list[int]) -> None:
        """A deal that changes nobody's standing is one with the next."""
        if found != self.before:
            for seat, now in enumerate(found):
                self.credit(log, seat, now)
                self.latest[seat] = -1

    def close(self, log: Log) -> None:
        """A later move's own luck is taken out of what an earlier one is credited with."""
        decisions = log.decisions
        for number in range(self.decisions - 1, log.counts[DECISIONS] - 1, -1):
            at = number * PER_DECISION
            target, later = decisions[at + REWARD], decisions[at + NEXT]
            if later >= 0:
                surprise = decisions[later + TARGET] - decisions[later + BELIEF]
                target += decisions[later + HOPE] + (surprise * decisions[later + TRUST] >> 8)
            decisions[at + TARGET] = target
        log.counts[DECISIONS], log.counts[MOVES], log.counts[ROWS] = self.decisions, self.moves, self.rows
        log.counts[WORK] += self.work


def practise(
    plan: Plan, stacks: tuple[int, ...], mine: Brain, theirs: Brain, how: int, key: int, work: int, log: Log
) -> None:
    """Plays whole games until the log has so much work in it, or is half full. A failure leaves it as it was."""
    mark = memory_mark()
    while log.counts[WORK] < work and is_roomy(log):
        game = log.counts[GAMES]
        _practise_one(plan, stacks, mine, theirs, game % len(stacks) if how else -1, numbered(key, game), log)
        log.counts[GAMES] += 1
        release(mark)


def is_roomy(log: Log) -> bool:
    has_decisions = (log.counts[DECISIONS] + LONGEST_GAME) * PER_DECISION <= len(log.decisions)
    return has_decisions and 2 * log.counts[MOVES] * PER_MOVE < len(log.moves) and 2 * log.counts[ROWS] < len(log.rows)


def _practise_one(
    plan: Plan, stacks: tuple[int, ...], mine: Brain, theirs: Brain, me: int, seed: int, log: Log
) -> None:
    """With no seat for `me`, all seats learn."""
    ledger, luck, start = _Ledger(log, len(stacks)), Luck(seed), memory_mark()
    core, deal = begun(plan, stacks, seed, [0] * 0), 1
    is_sound = goes_on(core)
    while is_sound:
        seat = core.seat
        if seat < 0 or core.deal != deal or core.decisions >= LONGEST_GAME:
            ledger.settle(log, standings(plan, core))
            deal = core.deal
            if seat < 0 or core.decisions >= _LONG_GAME:
                break
        if is_forced(core.menu):
            move = only_move(core.menu[0])
        elif 0 <= me != seat:
            move = react(plan.senses, theirs, core, seat, core.menu, luck)
            ledger.work += 3000
        else:
            found = weigh(plan.senses, mine, core, seat, core.menu)
            odds = odds_in_practice(mine, found)
            chosen = drawn_by(odds, luck)
            move = found.moves[chosen]
            ledger.work += found.scene.work + 1500 + 600 * len(odds)
            if plan.payoff is None:
                ledger.credit(log, seat, _within(counted(core.stack[seat] - core.start[seat])))
            if not ledger.has_room(log, found):
                break
            ledger.note(log, found, odds, chosen, mine)
        is_sound = goes_on(core, move)
        ledger.work += 200
        core = swept(start, core)
    ledger.work += 1000 + (core.work // 8 if is_sound else 0)
    ledger.close(log)


def spread(log: Log, changes: list[int]) -> None:
    """Adds each move's row of `sums` to all the rows that it was made of."""
    mark, decisions, moves = memory_mark(), log.decisions, log.moves
    for number in range(log.counts[DECISIONS]):
        at = number * PER_DECISION
        is_last = number + 1 == log.counts[DECISIONS]
        tried = range(decisions[at + FIRST_MOVE], log.counts[MOVES] if is_last else decisions[at + PER_DECISION])
        rows = log.rows[decisions[at + FIRST_ROW] : decisions[at + LAST_ROW]]
        add_to_rows(changes, rows, sum_of_rows(log.sums, list(tried)))
        for move in tried:
            rows = log.rows[moves[move * PER_MOVE + OWN_FIRST_ROW] : moves[move * PER_MOVE + OWN_LAST_ROW]]
            add_to_rows(changes, rows, sum_of_rows(log.sums, [move]))
        release(mark)


def match(
    plan: Plan, stacks: tuple[int, ...], mine: Brain, theirs: Brain, how: int, key: int, work: int, rows: list[int]
) -> None:
    """Plays games in earnest, until they have taken so much work or the `rows` are full.

    These start with the number of games and their work. Each game then has 1 if it came to its end, and the payoffs.
    Unless all seats are `mine`, that is the game's number counted round the table.
    """
    mark, width = memory_mark(), len(stacks) + 1
    while rows[1] < work and 2 + (rows[0] + 1) * width <= len(rows):
        seed, me = numbered(key, rows[0]), rows[0] % len(stacks)
        luck, start = Luck(seed), memory_mark()
        core, spent = begun(plan, stacks, seed, [0] * 0), 1000
        is_sound = goes_on(core)
        while is_sound and core.seat >= 0 and core.decisions < _LONGEST_MATCH:
            if how == ALL_RANDOM or (how == AGAINST_RANDOM and core.seat != me):
                move = random_move(core.menu, luck)
            else:
                brain = theirs if how == AGAINST_THEM and core.seat != me else mine
                move = react(plan.senses, brain, core, core.seat, core.menu, luck)
            is_sound = goes_on(core, move)
            spent += 1000
            core = swept(start, core)
        at = 2 + rows[0] * width
        rows[at] = int(is_sound and core.seat < 0)
        for seat, payoff in enumerate(core.payoffs):
            rows[at + 1 + seat] = _within(counted(payoff))
        rows[0], rows[1] = rows[0] + 1, rows[1] + spent
        release(mark)
