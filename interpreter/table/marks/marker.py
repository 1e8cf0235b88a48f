"""Gives a seat the marks of the table as it lies, and as it lay at each beat on the way there."""

from functools import lru_cache
from typing import Any

from ....dsl.typed.expressions import VariableValue
from ...engine.play.game import Game, State
from ...engine.runtime.core import Core
from .known import Known
from .standing import Standing
from .wilds import Wilds
from .winners import winning_cards

Json = dict[str, Any]

_OF_A_SHOWDOWN = ("shown", "scored", "struck", "won")


class Marker:
    def __init__(self, game: Game, core: Core) -> None:
        self._wilds, self._standing = _finders(game)
        is_worked_out = any(not isinstance(each.formula.value, VariableValue) for each in game.program.display)
        self._heeds_faces = is_worked_out or self._wilds.are_possible or game.program.zones["hand"].sight != "private"
        self._named = [slot for name in game.program.variables for slot in core.code.slots.get(name, ())]
        # What a seat knows only goes forwards, so a second state follows the game's own, a moment at a time.
        self._follower, self._followed = State(game, core, None), dict[int | None, int]()
        self._views: dict[tuple[int | None, int], Json] = {}  # of the latest move, for a seat's other pages

    def marks(self, core: Core, view: Json, moments: dict[int, Core], events: list[Json]) -> Json:
        """`events` are the latest, up to those that the core has behind it."""
        known = Known(self._follower.lowered, core, view)
        showdown = _showdown(events)
        # The win rule reads the cards as they lay before it showed them.
        if showdown and (before := moments.get(core.events - len(events) + showdown[0])):
            known.core.up = before.up
        faces = core.code.pack.faces
        wins = (events[at] for at in showdown if events[at]["event"] == "won")
        winning = dict.fromkeys(each for won in wins for each in winning_cards(known, won))
        return {
            "wild": [f"{zone}:{faces[card]}" for zone, card in self._wilds.among(known, view)],
            "winning": [f"{zone}:{faces[card]}" for zone, card in winning],
            "tags": self._standing.tags(known),
            "could_play": bool(view["choices"]) and _asks_for_cards(core),
        }

    def is_alike(self, one: Core | None, other: Core | None) -> bool:
        """Whether two moments have the same to be marked, but for what a showdown tells."""
        if one is None or other is None or (self._heeds_faces and one.up != other.up):
            return False
        is_named_alike = all(one.v[slot] == other.v[slot] for slot in self._named)
        return is_named_alike and (one.z, one.stack, one.players) == (other.z, other.stack, other.players)

    def passing(self, seat: int | None, count: int, moments: dict[int, Core], events: list[Json]) -> Json | None:
        """What the page cannot work out from events, after so many of them. None if that moment is gone."""
        if count not in moments:
            return None
        if (seat, count) not in self._views:
            if count < self._followed.get(seat, 0):
                return None
            self._follower.core, self._followed[seat] = moments[count], count
            self._views = {key: view for key, view in self._views.items() if key[1] in moments}
            self._views[seat, count] = self._follower.view(seat, count)
        view = self._views[seat, count]
        return {
            "values": view["values"],
            "worth": view["worth"],
            "pots": view["pots"],
            "seats": [{"values": each["values"], "team": each["team"]} for each in view["seats"]],
            "zones": {at: zone["values"] for at, zone in enumerate(view["zones"]) if zone["values"]},
            "marks": self.marks(moments[count], view, moments, events),
        }


@lru_cache(maxsize=64)
def _finders(game: Game) -> tuple[Wilds, Standing]:
    """They read all the rules, which takes as long as several moves."""
    return Wilds(game.program), Standing(game.lowered.code)


def _showdown(events: list[Json]) -> range:
    """Which of the events are of this deal's showdown, so far."""
    end = len(events)
    while end and events[end - 1]["event"] not in ("began", "scored", "won"):
        end -= 1
    start = end
    while start and events[start - 1]["event"] in _OF_A_SHOWDOWN:
        start -= 1
    return range(start, end)


def _asks_for_cards(core: Core) -> bool:
    """Whether the present question has a choice that takes cards, on offer or not."""
    return any(kind in ("card", "cards") for form in core.code.pauses[core.pc].forms for kind in form.kinds)
