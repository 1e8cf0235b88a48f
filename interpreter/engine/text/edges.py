"""What decides between two hands that go by one name."""

from typing import Any

from ....dsl.base.english import a, ordinal
from ....dsl.library.types import HAND_KINDS, Type
from ..poker.names import rank_names
from .notation import Notation


def edge(notation: Notation, type: Type, won: Any, lost: Any) -> str:
    """Such as "the kicker decides: a king beats a nine"."""
    if not (type.kind in HAND_KINDS or (type.kind == "ranked" and isinstance(won, int))):
        if type.items or type.kind == "ranked":
            return ""
        return f"the tie is broken: {notation.text(type, won)} beats {notation.text(type, lost)}"
    ones, others = rank_names(won), rank_names(lost)
    at = next((at for at, pair in enumerate(zip(ones, others, strict=True)) if pair[0] != pair[1]), None)
    if at is None:
        return ""
    paired = sum(bool(name) and ones.count(name) > 1 for name in ones)
    what = (
        f"{ordinal(at + 1)} card" if not paired else f"{ordinal(at - paired + 1)} kicker" if at > paired else "kicker"
    )
    one, other = (a(names[at]) if names[at] else "no card" for names in (ones, others))
    return f"the {what} decides: {one} beats {other}"
