"""One seat's memory of a game: the events as it saw them."""

from collections.abc import Sequence
from typing import Any

from ..model.events import Event, History
from ..model.sight import as_json, seen_by
from ..model.zones import EVERYONE, ONLOOKER


class Witness:
    """With no seat, an onlooker, who sees only what lies open to all."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.events: list[Event] = []
        self._read: History = ()

    def catch_up(self, history: History, common: Sequence[Event] = ()) -> None:
        """`common` is what an onlooker saw. Where this seat saw no more, the two share one event in memory."""
        viewer = ONLOOKER if self.seat is None else 1 << self.seat
        for event in since(history, self._read):
            seen, index = seen_by(event, viewer), len(self.events)
            self.events.append(common[index] if index < len(common) and common[index] == seen else seen)
        self._read = history

    def recalled(self, start: int) -> list[dict[str, Any]]:
        return [as_json(event) for event in self.events[start:]]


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
