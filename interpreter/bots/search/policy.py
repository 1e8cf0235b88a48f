"""How the players in a playout choose, and learn to choose better. It is in the native subset, so it has no floats.

An option's merit is the sum of the weights of its traits, such as "a call with a hand of this strength at this price"
or "playing this card". Options are drawn by their merit (a softmax). After a playout each weight moves with how much
better than usual its player did (REINFORCE), and the less the more it has moved already (AdaGrad). A pull towards
even odds keeps the players from settling on the first thing that works. Traits are hashed, so no game is known here.
"""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from ....dsl.base import limits
from ...engine.model.luck import Luck
from ...engine.model.marks import folded
from ...engine.model.menus import BET, RAISE, Chosen, Form, Offer
from ...engine.model.sieve import Sieve
from ...engine.runtime.core import Core
from ...learning.standing import counted
from .hands import NO_HAND, TOP, strength
from .lore import Lore

TRAITS, USUALS, TRAIL = 1 << 14, 1 << 10, 1 << 16
SHARED, OWN, UNTAUGHT = 0, TRAITS, 2 * TRAITS  # where a set of weights starts
FRESH = 2  # the length of an empty trail
NAT = 1 << 16  # a weight that makes an option e times as likely

_ODDS = tuple(round((1 << 16) * exp(-step / 16)) for step in range(160))
_WHOLE = 1 << 10  # a chance
_TIMES = 32  # a surprise of the usual size
# By the number of bits in the squares of a weight's pulls so far: its step for a whole pull and a usual surprise.
_RATES = tuple(round(NAT / 14 / (2 + 2 ** (bits - 20.5)) ** 0.5) for bits in range(65))
_LARGEST_SURPRISE = 5
_MIXING = 16  # so many times e in a move's odds weigh as much as a usual surprise
_RAREST = 56  # the place in _ODDS below which no option falls while one explores
_MEMORY = 60  # playouts, over which what is usual is averaged
_OPTIONS = 16  # of one kind of move, that are looked at
# Before anything is learnt, good hands bet and those too poor for the price fold. A searcher with no measure of its
# hand hardly ever gives up, since one try shows what that costs, while staying in pays only if it stays to the end.
_GOOD, _GREAT, _BY_STRENGTH, _STUBBORNNESS = TOP * 3 // 4, TOP * 7 // 8, 7 * NAT, 4 * NAT


class Mind(NamedTuple):
    """`weights` has those of all players, the searcher's own, and zeros. `pulled` sums their squared `pulls`.

    For each spot in which one may have to choose, `usuals` has how often it came, the mean result, and the mean
    distance from that. `trail` holds its length, where its latest decision is, and what the playout has to teach.
    """

    weights: list[int]
    pulls: list[int]
    pulled: list[int]
    usuals: list[int]
    met: list[int]
    trail: list[int]


class Chooser(NamedTuple):
    """One decision. `own` is where the seat's weights start, and `latest` the card that was played last, or -1."""

    core: Core
    own: int
    is_learning: bool
    is_exploring: bool
    latest: int
    hand: Sequence[int]
    spot: int
    grades: Sequence[int]
    strength: int


def chooser_at(
    lore: Lore, mind: Mind, core: Core, own: int, is_learning: bool, is_exploring: bool, latest: int
) -> Chooser:
    """A spot is a place in the rules, the number of cards on the table, and the price. Grades tell of the hand."""
    seat, layout = core.seat, core.code.layout
    board = sum([len(core.z[zone]) for zone in range(1, layout.shared)]) if core.code.has_betting else 0
    zone = layout.hand + seat * layout.per_seat
    place = folded(core.pc, board + len(core.z[zone]) * int(core.code.has_betting))
    price = core.round.level - core.round.staked[seat]
    spot = folded(place, min(1 + 6 * price // max(core.pot + price, 1), 4) if price > 0 else 0)
    core.fuel = limits.WORK
    grades, best = [0], 0 if lore.ranked else TOP // 2
    scores = tuple([measure.telling(core, seat, lore.is_backwards) for _, measure in enumerate(lore.measures)])
    for side, score in enumerate(scores):
        among = 0 if score == NO_HAND else 1 + strength(mind.met, folded(place, side) >> 8, score)
        best = max(best, among) if lore.ranked else best
        grades.append(folded(side, among * 3 // (TOP + 2)))
        grades.append(folded(side + 8, (among + 1) // 8))
        grades.append(folded(side + 16, score if abs(score) < 1 << 12 else score >> 19))
    hand = core.z[zone] if core.sight[zone] >> seat & 1 else []
    return Chooser(core, own, is_learning, is_exploring, latest, hand, spot, grades, best)


def chosen(lore: Lore, mind: Mind, chooser: Chooser, luck: Luck) -> Chosen:
    menu = chooser.core.menu
    if chooser.is_learning:
        _note_decision(mind, chooser)
    index = 0
    if len(menu) > 1:
        forms = [form_of(offer) for offer in menu]
        # What all have learnt of giving up holds for the hands that they put the searcher on, not for the one it has.
        afresh = chooser.own * int(any([lore.quits[form.index] for form in forms]))  # noqa: C419
        traits: list[list[int]] = [_kind_traits(chooser, form, afresh) for form in forms]
        index = _drawn(mind, chooser, traits, [-_reluctance(lore, chooser, form) for form in forms], luck)
    return _filled(lore, mind, chooser, menu[index], luck)


def form_of(offer: Offer) -> Form:
    return offer[0]


def _reluctance(lore: Lore, chooser: Chooser, form: Form) -> int:
    core = chooser.core
    if lore.quits[form.index] and not lore.ranked:
        return _STUBBORNNESS if chooser.own == OWN else NAT
    if lore.quits[form.index]:
        price = max(core.round.level - core.round.staked[core.seat], 0)
        needed = TOP // 8 + TOP * price // max(core.pot + price, 1) if price else TOP // 2
        return _BY_STRENGTH * (chooser.strength - needed) // TOP
    if form is BET or form is RAISE:
        return _BY_STRENGTH * ((_GOOD if form is BET else _GREAT) - chooser.strength) // TOP
    return 0


def untaught_odds(lore: Lore, chooser: Chooser) -> list[int]:
    """Of each offer on the menu."""
    return _odds([-_reluctance(lore, chooser, form_of(offer)) for offer in chooser.core.menu], len(_ODDS) - 1)


def _odds(merits: list[int], rarest: int) -> list[int]:
    best = max(merits)
    return [_ODDS[min((best - each) * 16 // NAT, rarest)] for each in merits]


def _kind_traits(chooser: Chooser, form: Form, afresh: int) -> list[int]:
    word = form.index + afresh
    kind = folded(chooser.spot, word)
    traits = [folded(kind, grade) for grade in chooser.grades]
    traits.append(folded(kind, -2 - chooser.core.seat))
    if chooser.core.code.has_betting and form.index <= RAISE.index:
        for grade in chooser.grades:
            traits.append(folded(word, grade))
    else:
        for card in chooser.hand:
            traits.append(folded(-2 - word, chooser.core.code.pack.alike[card]))
    return traits


def _filled(lore: Lore, mind: Mind, chooser: Chooser, offer: Offer, luck: Luck) -> Chosen:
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
    traits = [move_traits(lore, chooser, form, value) for value in options]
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


def move_traits(lore: Lore, chooser: Chooser, form: Form, value: Any) -> list[int]:
    traits: list[int] = []
    slots, markers = value if len(form.kinds) > 1 else (value,), lore.markers[form.index]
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
    best, odds = max(merits), _odds(merits, _RAREST if chooser.is_exploring else len(_ODDS) - 1)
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
        trail[trail[1] + 3] += pull * (merits[at] - best) // _WHOLE
    return index


def _note_decision(mind: Mind, chooser: Chooser) -> None:
    """In the trail a decision is a seat, below 0, with its usual; its chips, which no later choice can change; and by
    how much its move was the favourite.
    """
    core, trail, end = chooser.core, mind.trail, mind.trail[0]
    if end + 4 < TRAIL:
        grade = chooser.grades[min(2, len(chooser.grades) - 1)]
        usual = folded(folded(chooser.spot, grade), core.seat + chooser.own) % USUALS
        trail[end], trail[end + 1], trail[0], trail[1] = -1 - core.seat, usual, end + 4, end
        trail[end + 2], trail[end + 3] = counted(core.stack[core.seat] - core.start[core.seat]), 0


def learn(mind: Mind, standings: Sequence[int], is_for_chips: bool) -> None:
    """From the playout in the trail."""
    trail, usuals, at, times = mind.trail, mind.usuals, FRESH, 0
    while at < trail[0]:
        if trail[at] >= 0:
            mind.pulls[trail[at]] += trail[at + 1] * times // _TIMES
            at += 2
            continue
        usual, result = 3 * trail[at + 1], standings[-1 - trail[at]] - int(is_for_chips) * trail[at + 2]
        count, surprise = min(usuals[usual] + 1, _MEMORY), result - usuals[usual + 1]
        usuals[usual], usuals[usual + 1] = count, usuals[usual + 1] + surprise // count
        if count > 1:
            usuals[usual + 2] += (abs(surprise) - usuals[usual + 2]) // (count - 1)
        most = _TIMES * _LARGEST_SURPRISE * int(count > 2)
        times = min(max(surprise * _TIMES // (usuals[usual + 2] + _TIMES), -most), most)
        times, at = times - trail[at + 3] * _TIMES // (NAT * _MIXING), at + 4
    _step(mind)


def _step(mind: Mind) -> None:
    """A trait that came up again and again takes one step, so that no single playout can settle anything."""
    trail, at = mind.trail, FRESH
    while at < trail[0]:
        trait = trail[at]
        if trait >= 0 and mind.pulls[trait]:
            pull, mind.pulls[trait] = mind.pulls[trait], 0
            mind.pulled[trait] += pull * pull
            mind.weights[trait] += _RATES[mind.pulled[trait].bit_length()] * pull // _WHOLE
        at += 2 if trait >= 0 else 4
    trail[0] = FRESH
