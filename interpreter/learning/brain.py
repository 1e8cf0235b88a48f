"""A learned way of playing: which moves it tries, and the odds that it gives each. It is in the native subset.

One network serves all seats. The rows that the facts of the table and of a move call up are added, and go through one
more layer to the move's score and to what it is worth. The weights are whole numbers, so both engines agree.
"""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from ..engine.model.luck import Luck
from ..engine.model.menus import BET, RAISE, Chosen, Form, Menu, Offer, Subsets
from ..engine.model.rng import Dice
from ..engine.model.sieve import Sieve
from ..engine.runtime.core import CREDIT, Core
from ..engine.subset import wrapped
from ..engine.vectors import POINT, WIDTH, along, sum_of_rows, through
from .senses.facts import TABLE, Senses
from .senses.scene import Scales, Scene

# The network's first rows. Those of the facts follow.
BIAS, LAYER, SCORE, WORTH, FIRST_FACT = 0, 1, WIDTH + 2, WIDTH + 3, WIDTH + 4
# In `Brain.numbers`: what a worth of 1 is in 1/1024 of a chip, the pot past which nobody on credit bets, how many
# quarters of its score a move has in earnest, and how many 256ths of practice go to moves that it would not make.
# Where there is a chart, the places of its facts follow.
UNIT, DEAR_POT, KEEN, CURIOUS, CHARTED = range(5)
CERTAIN = 1 << 24
MOST_WORDS = 16  # in a game that has a chart

_MOST_MOVES, _MOST_LOTS, _MOST_NUMBERS, _DRAWS = 64, 32, 16, 5  # that are tried of one form
_STEPS = 32  # of `_FADING`, to a score of 1
_FADING = tuple(round(CERTAIN * exp(-step / _STEPS)) for step in range(12 * _STEPS))
_RARE = 25  # in earnest, a move is left out if another is so many times as likely


class Brain(NamedTuple):
    """A small game, or a charted one, has a table too: `keys` in order, and where the odds of each start in `odds`."""

    scales: Scales
    weights: list[int]
    numbers: list[int]
    keys: list[int]
    starts: list[int]
    odds: list[int]


class Weighing:
    """The moves that were tried. Each has its rows, their sum with the table's, and how many of its form there are."""

    def __init__(self, scene: Scene, facts: list[int], weights: list[int]) -> None:
        self.scene, self.facts, self.table_rows = scene, facts, [BIAS]
        scene.call_up(TABLE, facts, self.table_rows)
        self.base = sum_of_rows(weights, self.table_rows)
        self.moves: list[Chosen] = []
        self.rows: list[list[int]] = []
        self.sums: list[list[int]] = []
        self.kin: list[int] = []
        self.is_more: list[bool] = []  # than the least of some numbers
        self.scores: list[int] = []
        self.worths: list[int] = []


def is_forced(menu: Menu) -> bool:
    return len(menu) == 1 and _is_single(menu[0])


def is_plain(menu: Menu) -> bool:
    return all(_is_single(offer) for offer in menu)


def _is_single(offer: Offer) -> bool:
    return not isinstance(offer[1], Sieve) and len(offer[1]) == 1


def only_move(offer: Offer) -> Chosen:
    return offer[0], offer[1][0]


def weigh(senses: Senses, brain: Brain, core: Core, seat: int, menu: Menu) -> Weighing:
    scene = senses.scene(brain.scales, core, seat)
    found = Weighing(scene, senses.of_table(scene, menu), brain.weights)
    scene.work += 8 * len(found.table_rows)
    for offer in menu:
        _weigh_offer(senses, brain, found, offer, len(menu) > 1)
    return found


def _weigh_offer(senses: Senses, brain: Brain, found: Weighing, offer: Offer, has_others: bool) -> None:
    (form, values), table = offer, found.scene.table
    # With no limit and no stacks, two bots that have yet to learn would raise each other out of all bounds.
    is_too_dear = table.start[found.scene.seat] == CREDIT and table.pot > brain.numbers[DEAR_POT]
    if (form is BET or form is RAISE) and has_others and is_too_dear:
        return
    tried = _tried(senses, brain, found, form, values)
    for place, value in enumerate(tried):
        rows = senses.of_move(found.scene, form, value, place)
        summed = sum_of_rows(brain.weights, rows, found.base)
        last = through(brain.weights, LAYER, summed)
        found.moves.append(_move(form, value))
        found.rows.append(rows)
        found.sums.append(summed)
        found.kin.append(len(tried))
        found.is_more.append(isinstance(values, range) and place > 0)
        found.scores.append(along(brain.weights, SCORE, last))
        found.worths.append(along(brain.weights, WORTH, last))
        found.scene.work += 700 + 12 * len(rows)


def _move(form: Form, value: Any) -> Chosen:
    return form, value


def _tried(senses: Senses, brain: Brain, found: Weighing, form: Form, values: Any) -> Any:
    if isinstance(values, Sieve):
        drawn, before = [values[0]], values.searched
        for seed in range(_DRAWS):
            if (value := values.draw(Luck(seed))) not in drawn:
                drawn.append(value)
        found.scene.work += values.searched - before
        return drawn
    if isinstance(values, range):
        return _sizes(found.scene, values) if form is BET or form is RAISE else _numbers(values)
    if isinstance(values, Subsets):
        return _lots(senses, brain, found, form, values)
    count = min(len(values), _MOST_MOVES)
    step, over = divmod(len(values), count)
    return [values[place * step + min(place, over)] for place in range(count)]


def _sizes(scene: Scene, totals: range) -> list[int]:
    """The least, half the pot, the pot, and the most unless that is over thrice the pot."""
    table, least, most = scene.table, totals[0], totals[-1]
    level = table.round.level
    pot = table.pot + level - table.round.staked[scene.seat]
    found = [least]
    for total in (level + pot // 2, level + pot, most):
        if 2 * (found[-1] - level) <= total - level <= 3 * pot and total < most and found[-1] < total:
            found.append(total)
    if found[-1] < most and most - level <= max(3 * pot, 5 * (least - level)):
        found.append(most)
    return found


def _numbers(numbers: range) -> list[int]:
    """All, or else both ends and ever wider steps up from the least."""
    if len(numbers) <= _MOST_NUMBERS:
        return list(numbers)
    found, step = [numbers[0]], 1
    while step < len(numbers) - 1 and len(found) < _MOST_NUMBERS:
        found.append(numbers[step])
        step += 1 + step // 2
    return [*found, numbers[-1]]


def _lots(senses: Senses, brain: Brain, found: Weighing, form: Form, lots: Subsets) -> list[tuple[int, ...]]:
    """Where there are too many, those of the cards that score best by themselves."""
    if len(lots) <= _MOST_LOTS:
        return [lots.at(place) for place in range(len(lots))]
    ranked = [(0, 0)] * 0
    for place, card in enumerate(lots.cards):
        summed = sum_of_rows(brain.weights, senses.of_move(found.scene, form, lots.like([card]), 0), found.base)
        ranked.append((-along(brain.weights, SCORE, through(brain.weights, LAYER, summed)), place))
        found.scene.work += 500
    best = [lots.cards[place] for _, place in sorted(ranked)]
    count = max(lots.least, 1)
    while len(Subsets(best[: count + 1], lots.least, lots.most, lots.alike)) <= _MOST_LOTS:
        count += 1
    few = Subsets(best[:count], lots.least, lots.most, lots.alike)
    return [lots.like(few.at(place)) for place in range(len(few))]


def odds_by_score(found: Weighing, quarters: int) -> list[int]:
    """With equal scores, each form is as likely as any other."""
    best = max(found.scores)
    steps = [min((best - score) * quarters * _STEPS >> POINT + 2, len(_FADING) - 1) for score in found.scores]
    return [_FADING[step] // found.kin[place] + 1 for place, step in enumerate(steps)]


def odds_in_practice(brain: Brain, found: Weighing) -> list[int]:
    """The best move of each form is tried now and then, or one that is seldom right would soon be given up for good."""
    odds, leaders, start = odds_by_score(found, 4), [0] * 0, 0
    while start < len(odds):
        own = odds[start : start + found.kin[start]]
        leaders.append(start + own.index(max(own)))
        start += len(own)
    share = sum(odds) * brain.numbers[CURIOUS] // (256 * len(leaders)) * int(len(leaders) > 1)
    for place in leaders:
        odds[place] += share
    return odds


def odds_in_earnest(senses: Senses, brain: Brain, found: Weighing) -> list[int]:
    if brain.keys and len(brain.numbers) > CHARTED:
        if odds := listed_odds(brain, charted_key(senses, brain, found.facts), len(senses.words)):
            return [odds[senses.word_of(move[0])] for move in found.moves]
    elif brain.keys and (odds := listed_odds(brain, key_of(senses, found), len(found.moves))):
        return odds
    odds = odds_by_score(found, brain.numbers[KEEN])
    least = max(odds) // _RARE
    return [each * (each > least) for each in odds]


def listed_odds(brain: Brain, key: int, count: int) -> list[int]:
    """There are none if the table lacks the key."""
    place = _place_of(brain.keys, key) if brain.keys else -1
    if place < 0 or brain.starts[place + 1] - brain.starts[place] != count:
        return [0] * 0
    return brain.odds[brain.starts[place] : brain.starts[place + 1]]


def charted_key(senses: Senses, brain: Brain, facts: list[int]) -> int:
    """It stands for the chart's facts, but its last bits say which words are on offer. Its odds go by word."""
    cell = digest([facts[brain.numbers[at]] for at in range(CHARTED, len(brain.numbers))], 0)
    return (cell >> MOST_WORDS << MOST_WORDS) + sum([facts[word] << word for word in range(len(senses.words))])


def key_of(senses: Senses, found: Weighing) -> int:
    """All that the seat knows, as one number."""
    table, known = found.scene.table, [len(found.moves)]
    for cards in table.z:
        known.append(-1)
        known.extend([table.code.pack.alike[card] for card in cards])
    for seat in range(table.n):
        known.append(-1)
        known.extend(senses.said(table, seat))
    return digest(known, digest(found.facts, 0))


def digest(numbers: Sequence[int], key: int) -> int:
    for number in numbers:
        key = wrapped((key + number + 1) * 0x9E3779B97F4A7C15)
        key = wrapped(key ^ key >> 29)
    return wrapped(key >> 1)


def _place_of(keys: list[int], key: int) -> int:
    low, high = 0, len(keys)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if keys[middle] <= key else (low, middle)
    return low if keys[low] == key else -1


def drawn_by(odds: list[int], dice: Dice) -> int:
    left, place = dice.below(sum(odds)), 0
    while left >= odds[place]:
        left -= odds[place]
        place += 1
    return place


def react(senses: Senses, brain: Brain, core: Core, seat: int, menu: Menu, dice: Dice) -> Chosen:
    if is_forced(menu):
        return only_move(menu[0])
    found = weigh(senses, brain, core, seat, menu)
    return found.moves[drawn_by(odds_in_earnest(senses, brain, found), dice)]
