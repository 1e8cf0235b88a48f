"""The best high hand, worked out directly: each category is tried once, from the top."""

from collections.abc import Sequence

from .strengths import (
    ACE,
    FIVES,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    LOW_ACE,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
    pack,
    value_of,
)


def best_unsuited(faces: Sequence[int], wilds: int) -> int:
    """The best hand that takes no notice of suits."""
    values = sorted(map(value_of, faces), reverse=True)
    if wilds >= 5 or not values:
        return pack((HIGH_CARD, HIGH_CARD, PAIR, TRIPS, QUADS, FIVES)[min(wilds, 5)], [ACE] * wilds)

    # Wild cards do most for the longest set. Nothing is gained past five, so there the rank decides.
    two_reach_five = len(values) + 2 * wilds >= 10
    best = max(values, key=(lambda value: min(values.count(value) + wilds, 5)) if two_reach_five else values.count)
    size = min(values.count(best) + wilds, 5)
    matched = [best] * size
    rest = [value for value in values if value != best]
    if size >= 4:
        return pack(FIVES if size == 5 else QUADS, matched + rest)
    pair = next((value for value in rest if rest.count(value) >= 2), 0)
    if size == 3 and pair:
        return pack(FULL_HOUSE, [*matched, pair, pair])
    if run := _best_run(values, wilds):
        return pack(STRAIGHT, run)
    if pair:
        return pack(TWO_PAIR, [*matched, pair, pair, *(value for value in rest if value != pair)])
    return pack((HIGH_CARD, PAIR, TRIPS)[size - 1], matched + rest)


def best_suited(faces: Sequence[int], wilds: int) -> int:
    """The best flush or straight flush of cards of one suit, which with the wild ones are five or more."""
    values = [value_of(face) for face in faces]
    if run := _best_run(values, wilds):
        return pack(STRAIGHT_FLUSH, run)
    absent = [value for value in range(ACE, LOW_ACE, -1) if value not in values]
    return pack(FLUSH, sorted(values + absent[:wilds], reverse=True))


def _best_run(values: list[int], wilds: int) -> range | None:
    held = 0
    for value in values:
        held |= 1 << value
    if held >> ACE:
        held |= 1 << LOW_ACE
    if held.bit_count() + wilds >= 5:
        for top in range(ACE, 4, -1):
            if (held >> (top - 4) & 0b11111).bit_count() + wilds >= 5:
                return range(top, top - 5, -1)
    return None
