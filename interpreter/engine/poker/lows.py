"""The best low hand, ace-to-five or deuce-to-seven, and whether it qualifies."""

from collections.abc import Sequence
from functools import lru_cache

from .strengths import (
    BITS,
    EVERY_RANK,
    FLUSH,
    HIGH_CARD,
    PLACES,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TOP_FIVE,
    Layers,
    by_matches,
    layers_of,
    level,
)

_UP_TO_EIGHT = 0b1111111
_ACE_LOW = tuple(1 << (face + 4) % 52 // 4 for face in range(52))


def qualifies(strength: int, number: int) -> bool:
    """Whether a low is five unpaired cards, none above `number` (8 for eight or better; a jack is 11).

    In deuce-to-seven a straight or a flush does not qualify, and an ace is 14.
    """
    return level(strength) == HIGH_CARD and strength & 15 != 0 and strength >> 16 <= number


def ace_to_five(faces: Sequence[int], wilds: int = 0) -> int:
    """The strength of the best low five, with aces low and no straights or flushes; LOWER is better.

    Fewer than five cards compare from the top card down, and a missing card is the lowest.
    """
    # Each card moves up a rank, and the ace to the bottom. So each value comes out one too high.
    ranks = 0
    for face in faces:
        ranks |= _ACE_LOW[face]
    different = ranks.bit_count()
    if not wilds and different >= 5:
        return TOP_FIVE[ranks if different == 5 else _lowest(ranks, 5)] - PLACES[5]
    return _matched_low(layers_of(faces), wilds) - PLACES[min(len(faces) + wilds, 5)]


@lru_cache(maxsize=8192)
def _matched_low(layers: Layers, wilds: int) -> int:
    one, two, three, four, five = layers
    turned = _ace_last(one), _ace_last(two), _ace_last(three), _ace_last(four), _ace_last(five)
    return by_matches(_least_matched(turned, wilds), 0)


def _ace_last(ranks: int) -> int:
    return (ranks << 1 | ranks >> 12) & EVERY_RANK


def deuce_to_seven(faces: Sequence[int], wilds: int = 0) -> int:
    """The strength of the best low five, where straights and flushes count against it; LOWER is better.

    An ace is always high, so A-5-4-3-2 is no straight. Fewer than five cards compare as in `ace_to_five`.
    """
    held = 0
    for face in faces:
        held |= BITS[face]
    ranks = (held | held >> 16 | held >> 32 | held >> 48) & EVERY_RANK
    different = ranks.bit_count()
    five = _lowest_unpaired(held, ranks, wilds) if different + wilds >= 5 else 0
    if five:
        return TOP_FIVE[five]
    if wilds or len(faces) < 5 or (different < 5 and not _is_flush(held, ranks)):
        layers = layers_of(faces)
        return by_matches(_least_matched(layers, wilds) if wilds or len(faces) > 5 else layers, 0)
    # Only hands whose five ranks are a straight, and hands of one suit, come this far.
    picks: list[list[int]] = [[]]
    for rank in range(13):
        if count := len([face for face in faces if face >> 2 == rank]):
            picks = [pick + [4 * rank] * more for pick in picks for more in range(min(count, 5 - len(pick)) + 1)]
    return min([_aces_high(layers_of(pick), held) for pick in picks if len(pick) == 5])


def _lowest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks ^= 1 << ranks.bit_length() - 1
    return ranks


def _least_matched(layers: Layers, wilds: int) -> Layers:
    """The best low if straights and flushes are no harm: one of each rank, then a second of each, and on."""
    one, two, three, four, five = layers
    for _ in range(min(wilds, 5)):
        one |= one + 1
    one = _lowest(one, 5)
    two = _lowest(two, 5 - one.bit_count())
    room = 5 - one.bit_count() - two.bit_count()
    three = _lowest(three, room)
    four = _lowest(four, room - three.bit_count())
    return one, two, three, four, _lowest(five, room - three.bit_count() - four.bit_count())


def _lowest_unpaired(held: int, ranks: int, wilds: int) -> int:
    """The lowest five different ranks that make neither a straight nor a flush; 0 if there are none."""
    # A wild card is never needed above an eight, which is what 6-5-4-3 takes to miss both straights.
    pool = ranks | _UP_TO_EIGHT if wilds else ranks
    five = _lowest(pool, 5)
    while five:
        is_made = five.bit_count() == 5 and (five & ranks).bit_count() + wilds >= 5
        # A wild card can always break a flush.
        if is_made and not _is_straight(five) and (wilds or not _is_flush(held, five)):
            return five
        five = five - pool & pool  # the next higher set of the pool's ranks
    return 0


def _is_straight(ranks: int) -> bool:
    return ranks == (ranks & -ranks) * 0b11111


def _is_flush(held: int, ranks: int) -> bool:
    """Whether these ranks can be had in one suit only."""
    suits = (held & ranks != 0) + (held >> 16 & ranks != 0) + (held >> 32 & ranks != 0) + (held >> 48 & ranks != 0)
    return suits == 1


def _aces_high(layers: Layers, held: int) -> int:
    """What five of the held cards would be worth as a high hand if an ace could not play low."""
    ranks = layers[0]
    is_flush = _is_flush(held, ranks)
    if _is_straight(ranks):
        return (STRAIGHT_FLUSH if is_flush else STRAIGHT) << 20 | TOP_FIVE[ranks]
    flush = FLUSH
    for rank in range(12, -1, -1):
        for layer in layers:
            if layer >> rank & 1:
                flush = flush << 4 | rank + 2
    return max(by_matches(layers, 0), flush if is_flush else 0)
