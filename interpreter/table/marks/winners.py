"""Finds the cards that win a showdown."""

from typing import Any

from ....dsl.library.types import HAND_KINDS
from ....dsl.typed.program import Side
from .known import Known

_MOST_TRIED = 20  # cards; of more, none is picked out


def winning_cards(known: Known, won: dict[str, Any]) -> list[tuple[int, int]]:
    """Each after its zone. `won` is the event; the table must lie as it did when the hands were compared."""
    code = known.core.code
    if won["why"] != "best" or code.win is None or code.program.win is None:
        return []
    sides = code.program.win.sides
    side = next((each for each in sides if each.name == won["side"]), sides[0])
    told = side.told or side.score
    found: list[tuple[int, int]] = []
    for seat, text in zip(won["seats"], won["told"], strict=False):
        value = known.of_seat(told, seat)
        if value is not None and code.notation.told(told.value, value) == text:
            zones = [at for at in code.win.shown if at < len(known.core.z) and code.layout.owners[at] in (seat, None)]
            found += _needed(known, side, seat, zones)
    return found


def _needed(known: Known, side: Side, seat: int, zones: list[int]) -> list[tuple[int, int]]:
    """A hand is made of the cards without which it would be another. A total is made of all the seat's own."""
    told, z = side.told or side.score, known.core.z
    value, kind = known.of_seat(told, seat), told.value.type.sure.kind
    cards = [(zone, card) for zone in zones for card in z[zone]]
    if kind == "card":
        return [(zone, card) for zone, card in cards if card == value]
    if kind not in (*HAND_KINDS, "ranked"):
        return [(zone, card) for zone, card in cards if known.core.code.layout.owners[zone] == seat]
    if len(cards) > _MOST_TRIED:
        return []
    needed: list[tuple[int, int]] = []
    whole = list(z)
    for zone, card in cards:
        before = z[zone]
        z[zone] = [other for other in before if other != card]
        if known.of_seat(told, seat) != value:
            z[zone] = before
            needed.append((zone, card))
    z[:] = whole
    return needed
