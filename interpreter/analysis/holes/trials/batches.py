"""Plays games of one kind until some work is done, and keeps of them only a few numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from .....dsl.base import limits
from ....engine.errors import Fault, GameFault
from ....engine.model.luck import Luck, numbered
from ....engine.model.menus import Chosen
from ....engine.runtime.executable import Code
from ....engine.subset import memory_mark, release
from .decks import FAIR, Dealer
from .playthrough import FULL_HISTORY, FULL_WORK, Bounds, Stuck, Trial
from .scripts import MIXED, ORDINARY, RIDING, Script, Way, script_of
from .tempers import RANDOM, Cast
from .watches import NEVER, RideWatch, Stakes

# A steady temper is stopped well short of the engine's limits, so that random play has most of them left.
MOST_DECISIONS, _MOST_DEALS = limits.DECISIONS // 5, limits.DEALS // 5
TIME_TO_FINISH = 5  # times the patience

# A tally has these: sums over the games; of those that ended, how many had stalled, and the most moves;
GAMES, DECISIONS, WORK, BIASED, SHORT, RIDES, STALLED, LONGEST = range(8)
# of the last game that ran the deck the lowest, the cards left, its number, its moves and its shuffles;
LOWEST = 8
# and these of the very last game.
MOVES, SHUFFLES, IS_SHORT, HAS_STALLED, TALLY = range(12, 17)
# Each traced line has these: how many games reached it; and of the last that went on to its end without stalling,
# its batch's first number, its own number, its moves up to the line, and its shuffles.
REACHED, KEPT, LINE = 0, 1, 5


@dataclass(frozen=True, eq=False)
class Plan:
    """What machine code is made for. `least` is the shortest stack, and 0 if stacks are to be left alone.

    There are `stakes` if a free ride is to be looked for.
    """

    code: Code
    cast: Cast
    least: int
    stakes: Stakes | None


class Batch(NamedTuple):
    """The games from the number `first` on, until so much `work` is done, and at least one.

    A game has stalled after `patience` decisions, and random play then gets some more, or all `to_the_limit`.
    """

    way: Way
    key: int
    first: int
    work: int
    patience: int
    to_the_limit: bool = False


def script_for(plan: Plan, batch: Batch, number: int) -> Script:
    return script_of(batch.way, plan.least, Luck(numbered(batch.key, 2 * number)))


def trial_for(plan: Plan, batch: Batch, script: Script, moves: list[Chosen] | None) -> Trial:
    players = len(script.stacks)
    dealer = Dealer(plan.code.pack, players, script.sources, script.jostles)
    rides = RideWatch(plan.stakes, players) if plan.stakes is not None and batch.way.kind == RIDING else None
    return Trial(plan.code, script.stacks, dealer, rides, moves)


def play_game(plan: Plan, batch: Batch, number: int, script: Script, trial: Trial) -> Stuck | None:
    is_random = batch.way.kind == ORDINARY and batch.way.temper == RANDOM
    entries, work = (limits.HISTORY, limits.GAME_WORK) if is_random else (FULL_HISTORY, FULL_WORK)
    trial.core.run()
    for place, stretch in enumerate(script.stretches, 1):
        last = script.stretches[place].first - 1 if place < len(script.stretches) else batch.patience
        trial.play(plan.cast, stretch, Bounds(min(last, batch.patience), _MOST_DEALS, entries, work))
    if not trial.is_going or batch.way.kind == RIDING:
        return None
    if not is_random:
        # What players use up by choice is not held against random play.
        trial.core.work = trial.core.entries = 0
    trial.has_stalled, dice = True, Luck(numbered(batch.key, 2 * number + 1))
    stuck = trial.play_on(plan.cast, dice, TIME_TO_FINISH * batch.patience)
    return trial.play_on(plan.cast, dice, limits.DECISIONS) if stuck is not None and batch.to_the_limit else stuck


def play_batch(plan: Plan, batch: Batch, tally: list[int], lines: list[int]) -> Stuck | None:
    """Goes on from where the tally is. It stops after a game that is stuck, has a free ride or raises GameFault."""
    mark = memory_mark()
    while not tally[GAMES] or (tally[WORK] < batch.work and not tally[RIDES]):
        number = batch.first + tally[GAMES]
        script = script_for(plan, batch, number)
        trial = trial_for(plan, batch, script, None)
        try:
            stuck = play_game(plan, batch, number, script, trial)
        except (Fault, GameFault):
            _count(batch, script, trial, tally, lines, False)
            raise
        _count(batch, script, trial, tally, lines, not trial.is_going)
        if stuck is not None:
            return stuck
        release(mark)
    return None


def _count(batch: Batch, script: Script, trial: Trial, tally: list[int], lines: list[int], has_ended: bool) -> None:
    core, watch, number, work = trial.core, trial.watch, batch.first + tally[GAMES], trial.work
    if watch.rides is not None:
        watch.rides.look(core)
        tally[RIDES] += watch.rides.found.line != NEVER
    tally[GAMES] += 1
    tally[DECISIONS] += core.decisions
    tally[WORK] += work
    tally[BIASED] += batch.way.kind == MIXED and script.sources[0].bias != FAIR
    tally[SHORT] += script.is_short
    tally[MOVES], tally[SHUFFLES] = core.decisions, core.shuffles
    tally[IS_SHORT], tally[HAS_STALLED] = int(script.is_short), int(trial.has_stalled)
    if has_ended:
        tally[STALLED] += trial.has_stalled
        tally[LONGEST] = max(tally[LONGEST], core.decisions)
    is_kept = has_ended and not trial.has_stalled
    if is_kept and trial.fewest_cards <= tally[LOWEST]:
        _put(tally, LOWEST, trial.fewest_cards, number, core.decisions, core.shuffles)
    for index, moment in enumerate(watch.seen):
        if moment != NEVER:
            lines[index * LINE + REACHED] += 1
            if is_kept:
                _put(lines, index * LINE + KEPT, batch.first, number, moment, core.shuffles)


def _put(numbers: list[int], at: int, first: int, number: int, moves: int, shuffles: int) -> None:
    numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3] = first, number, moves, shuffles
