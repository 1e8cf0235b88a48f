"""How the players in a playout choose, and learn to choose better. It is in the native subset, so it has no floats.

An option's merit is the sum of the weights of its traits, such as "a call with a hand of this strength at this price"
or "playing this card". Options are drawn by their merit (a softmax). After a playout each weight moves with how much
better than usual its player did (REINFORCE). Traits are hashed, so nothing here knows any game.
"""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from ....dsl.base import limits
from ...engine.model.luck import Luck
from ...engine.model.marks import folded
from ...engine.model.menus import BET, FOLD, RAISE, Chosen, Form, Offer
from ...engine.model.sieve import Sieve
from ...engine.runtime.core import Core
from ...engine.worlds.replay import Plan
from .hands import NO_HAND, SPOTS, TOP, Measure, strength
from .standing import counted

TRAITS, USUALS, TRAIL = 1 << 14, 1 << 10, 1 << 16
NAT = 1 << 16  # a weight that makes an option e times as likely

_ODDS = tuple(round((1 << 16) * exp(-step / 16)) for step in range(160))
_WHOLE = 1 << 10  # a chance
_RATE, _LARGEST_SURPRISE = NAT // 40, 6
_MEMORY = 60  # playouts, over which what is usual is averaged
_OPTIONS = 16  # of one kind of move, that are looked at
# Before anything is learnt, few players raise or fold: either would hide what the hands are worth.
_RELUCTANCE = NAT


class Mind(NamedTuple):
    """`weights` has those of all players, and then the searching seat's own.

    For each spot in which one may have to choose, `usuals` has how often it came, the mean result, and the mean
    distance from that. `trail` holds its length, and then what the latest playout has to teach.
    """

    weights: list[int]
    usuals: list[int]
    met: list[int]
    trail: list[int]


class Chooser(NamedTuple):
    """One decision. `own` is where the seat's weights start, and `latest` the card that was played last, or -1."""

    core: Core
    own: int
    is_learning: bool
    latest: int
    hand: Sequence[int]
    spot: int
    grades: Sequence[int]


def chooser_at(
    measures: tuple[Measure, ...], mind: Mind, core: Core, own: int, is_learning: bool, latest: int
) -> Chooser:
    """A spot is a place in the rules, the number of cards on the table, and the price. Grades tell of the hand."""
    seat, layout = core.seat, core.code.layout
    board = sum([len(core.z[zone]) for zone in range(1, layout.shared)]) if core.code.has_betting else 0
    place, price = folded(core.pc, board), core.round.level - core.round.staked[seat]
    spot = folded(place, min(1 + 6 * price // max(core.pot + price, 1), 4) if price > 0 else 0)
    core.fuel, zone = limits.WORK, layout.hand + seat * layout.per_seat
    grades = [0]
    for side, score in enumerate(tuple([measure.seen(core, seat) for _, measure in enumerate(measures)])):
        among = 0 if score == NO_HAND else 1 + strength(mind.met, folded(place, side) % (SPOTS // 2), score)
        grades.append(folded(side, among * 3 // (TOP + 2)))
        grades.append(folded(side + 8, (among + 1) // 8))
        grades.append(folded(side + 16, score if abs(score) < 1 << 12 else score >> 19))
    return Chooser(core, own, is_learning, latest, core.z[zone] if core.sight[zone] >> seat & 1 else [], spot, grades)


def chosen(plan: Plan, mind: Mind, chooser: Chooser, luck: Luck) -> Chosen:
    menu = chooser.core.menu
    if chooser.is_learning:
        _note_decision(mind, chooser)
    index = 0
    if len(menu) > 1:
        traits: list[list[int]] = [_kind_traits(chooser, _form(offer)) for offer in menu]
        index = _drawn(mind, chooser, traits, [_reluctance(_form(offer)) for offer in menu], luck)
    return _filled(plan, mind, chooser, menu[index], luck)


def _form(offer: Offer) -> Form:
    return offer[0]


def _reluctance(form: Form) -> int:
    return -_RELUCTANCE * int(form is BET or form is RAISE or form is FOLD)


def _kind_traits(chooser: Chooser, form: Form) -> list[int]:
    kind = folded(chooser.spot, form.index)
    traits = [folded(kind, grade) for grade in chooser.grades]
    traits.append(folded(kind, -2 - chooser.core.seat))
    if chooser.core.code.has_betting and form.index <= RAISE.index:
        for grade in chooser.grades:
            traits.append(folded(form.index, grade))
    else:
        for card in chooser.hand:
            traits.append(folded(-2 - form.index, chooser.core.code.pack.alike[card]))
    return traits


def _filled(plan: Plan, mind: Mind, chooser: Chooser, offer: Offer, luck: Luck) -> Chosen:
    form, values = offer
    if not form.kinds:
        return form, None
    if type(values) is Sieve:
        return form, values.draw(luck)
    if type(values) is range:
        core, kind = chooser.core, folded(chooser.spot, form.index)
        pot = core.pot + core.round.level - core.round.staked[core.seat]
        sizes = bet_sizes(values, pot, core.round.level) if form is BET or form is RAISE else some_numbers(values)
        traits = [[folded(folded(kind, -2 - at), grade) for grade in chooser.grades] for at in range(len(sizes))]
        return form, sizes[_drawn(mind, chooser, traits, [0] * len(sizes), luck)]
    count = len(values)
    if count == 1:
        return form, values[0]
    options = [values[at if count <= _OPTIONS else luck.below(count)] for at in range(min(count, _OPTIONS))]
    traits = [move_traits(plan, chooser, form, value) for value in options]
    return form, options[_drawn(mind, chooser, traits, [0] * len(options), luck)]


def bet_sizes(totals: range, pot: int, level: int) -> list[int]:
    """The least, half the pot and the pot; and the most, unless that is more than twice the pot."""
    sizes, most = [totals[0]], totals[len(totals) - 1]
    for size in (level + pot // 2, level + pot, most if most <= level + 2 * pot else 0):
        if min(size, most) > sizes[-1]:
            sizes.append(min(size, most))
    return sizes


def some_numbers(numbers: range) -> list[int]:
    """All if they are few, or else the first few and others from all over."""
    last = len(numbers) - 1
    if last < _OPTIONS:
        return list(numbers)
    return [numbers[at] for at in (0, 1, 3, last // 4, last // 2, last - last // 4, last)]


def move_traits(plan: Plan, chooser: Chooser, form: Form, value: Any) -> list[int]:
    traits: list[int] = []
    slots, markers = value if len(form.kinds) > 1 else (value,), plan.picks.markers[form.index]
    for at, marker in enumerate(markers):
        _add_traits(chooser, folded(form.index, at), form.kinds[at], marker, slots[at], traits)
    return traits


def _add_traits(chooser: Chooser, slot: int, kind: str, marker: Any, value: Any, traits: list[int]) -> None:
    if kind == "cards" or kind == "places":
        for grade in chooser.grades:
            traits.append(folded(folded(slot, -2 - len(value)), grade))
        for card in value:
            _add_traits(chooser, slot, "card" if kind == "cards" else "place", marker, card, traits)
    elif kind == "card" and value is not None:
        pack, latest = chooser.core.code.pack, chooser.latest
        rank, suit = pack.ranks[int(value)], pack.suits[int(value)]
        mates = suited = neighbours = 0
        for card in chooser.hand:
            mates += int(pack.ranks[card] == rank)
            suited += int(pack.suits[card] == suit)
            neighbours += int(pack.suits[card] == suit and abs(pack.ranks[card] - rank) == 1)
        follows = 0 if latest < 0 or pack.suits[latest] != suit else 1 if pack.ranks[latest] > rank else 2
        traits.append(folded(slot, marker(value)))
        traits.append(folded(slot + 1, 3 * rank + follows))
        traits.append(folded(slot + 2, 4 * mates + neighbours))
        traits.append(folded(slot + 3, suited))
    else:
        traits.append(folded(slot, marker(value)))
        traits.append(folded(folded(slot, marker(value)), chooser.core.seat))


def merit(mind: Mind, own: int, traits: Sequence[int]) -> int:
    found = 0
    for trait in traits:
        found += mind.weights[own + (trait >> 40) % TRAITS]
    return found


def _drawn(mind: Mind, chooser: Chooser, traits: list[list[int]], merits: list[int], luck: Luck) -> int:
    for at, some in enumerate(traits):
        merits[at] += merit(mind, chooser.own, some)
    best = max(merits)
    odds = [_ODDS[min((best - each) * 16 // NAT, len(_ODDS) - 1)] for each in merits]
    whole = sum(odds)
    left, index = luck.below(whole), 0
    while left >= odds[index]:
        left, index = left - odds[index], index + 1
    trail = mind.trail
    for at, some in enumerate(traits if chooser.is_learning else []):
        pull = _WHOLE * int(at == index) - odds[at] * _WHOLE // whole
        if abs(pull) > 4 and trail[0] + 2 * len(some) < TRAIL:
            end = trail[0]
            for trait in some:
                trail[end], trail[end + 1], end = chooser.own + (trait >> 40) % TRAITS, pull, end + 2
            trail[0] = end
    return index


def _note_decision(mind: Mind, chooser: Chooser) -> None:
    """In the trail a decision is a seat, below 0, with its usual; and its chips, which no later choice can change."""
    core, trail, end = chooser.core, mind.trail, mind.trail[0]
    if end + 4 < TRAIL:
        grade = chooser.grades[min(2, len(chooser.grades) - 1)]
        usual = folded(folded(chooser.spot, grade), core.seat + chooser.own) % USUALS
        trail[end], trail[end + 1], trail[0] = -1 - core.seat, usual, end + 3
        trail[end + 2] = counted(core.stack[core.seat] - core.start[core.seat])


def learn(mind: Mind, standings: Sequence[int], is_for_chips: bool) -> None:
    """From the playout in the trail."""
    trail, usuals, at, step = mind.trail, mind.usuals, 1, 0
    while at < trail[0]:
        if trail[at] >= 0:
            mind.weights[trail[at]] += step * trail[at + 1] // _WHOLE
            at += 2
            continue
        usual, result = 3 * trail[at + 1], standings[-1 - trail[at]] - int(is_for_chips) * trail[at + 2]
        count, surprise = min(usuals[usual] + 1, _MEMORY), result - usuals[usual + 1]
        usuals[usual], usuals[usual + 1] = count, usuals[usual + 1] + surprise // count
        if count > 1:
            usuals[usual + 2] += (abs(surprise) - usuals[usual + 2]) // (count - 1)
        times = surprise // (usuals[usual + 2] // 16 + 1) if count > 3 else 0
        step, at = _RATE * min(max(times, -16 * _LARGEST_SURPRISE), 16 * _LARGEST_SURPRISE) // 16, at + 3
    trail[0] = 1
