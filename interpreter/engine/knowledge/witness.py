"""One seat's memory of a game: the events as it saw them, and what it knows from them."""

from collections.abc import Sequence
from typing import Any

from ..model.events import Event, History
from ..model.sight import as_json, seen_by
from ..model.zones import EVERYONE, ONLOOKER
from ..runtime.core import Core
from .card_tracker import Knowledge, Spot


class Witness:
    """With no seat, an onlooker, who sees only what lies open to all."""

    def __init__(self, core: Core, seat: int | None) -> None:
        self.seat = seat
        self.events: list[Event] = []
        self.knowledge = Knowledge(len(core.z), core.code.pack.size)
        self._read: History = ()

    def catch_up(self, history: History, common: Sequence[Event] = ()) -> None:
        """`common` is what an onlooker saw. Where this seat saw no more, the two share one event in memory."""
        viewer = ONLOOKER if self.seat is None else 1 << self.seat
        for event in since(history, self._read):
            seen, index = seen_by(event, viewer), len(self.events)
            self.events.append(common[index] if index < len(common) and common[index] == seen else seen)
            self.knowledge.learn(seen)
        self._read = history

    def recalled(self, start: int) -> list[dict[str, Any]]:
        return [as_json(event) for event in self.events[start:]]

    def known_cards(self, core: Core) -> list[list[int | None]]:
        """For each spot of each zone, the real card if the seat knows it."""
        return known_cards(self.knowledge.zones, core)

    def own_slots(self, core: Core) -> set[int]:
        """The places in `core.v` of the names that `display` shows to this seat alone."""
        code = core.code
        private = {each.name for each in code.program.display if each.private}
        own = [each for each in code.program.variables if each.name in private and each.owner in ("player", "team")]
        return set() if self.seat is None else {code.slots[each][self.seat % len(code.slots[each])] for each in own}


def known_cards(zones: list[list[Spot]], core: Core) -> list[list[int | None]]:
    faces, found = core.code.pack.faces, list[list[int | None]]()
    for row, cards in zip(zones, core.z, strict=True):
        by_face: dict[str | None, list[int]] = {}
        for card in reversed(cards) if any(spot.face for spot in row) else ():
            by_face.setdefault(faces[card], []).append(card)
        found.append([by_face[spot.face].pop() if spot.face else None for spot in row])
    return found


def since(history: History, earlier: History = ()) -> list[Event]:
    """The events that came after an earlier history, oldest first."""
    events: list[Event] = []
    link: Any = history
    while link and link is not earlier:
        event, link = link
        events.append(event)
    return events[::-1]


def all_open(history: History) -> list[Event]:
    """Every event with every card, for telling a game that nobody is playing."""
    return [seen_by(event, EVERYONE) for event in since(history)]
