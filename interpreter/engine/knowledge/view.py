"""All that one seat knows, as JSON-ready data. docs/api.md describes it."""

from typing import Any

from ..codegen.driver import Lowered
from ..model.arithmetic import json_number
from ..model.events import Event, History
from ..model.menus import SHORT, Offer
from ..model.offers import up_to, with_unsure
from ..model.sight import json_seen_by
from ..model.zones import EVERYONE
from ..runtime.core import CREDIT, Core
from ..runtime.stakes.pots import pots
from ..text.moves import blanks, is_free
from ..text.notation import Notation
from .displays import Shown, signs
from .tracker import Tracker

Json = dict[str, Any]


class Views:
    """For one game and number of players. What is the same in every view is worked out once."""

    def __init__(self, lowered: Lowered, players: int) -> None:
        self._lowered, code = lowered, lowered.code
        self._signs = {seat: signs(code, players, seat) for seat in (*range(players), None)}
        self._zones: list[Json] = [
            {
                "name": site.zone.name,
                "owner": site.owner,
                "pile": site.pile,
                "team": site.team,
                "seen": site.zone.sight,
                "open": False,
                "lies": site.zone.lies,
                "columns": site.zone.columns,
                "cards": None,
                "face_up": None,
                "values": None,
            }
            for site in code.layout.sites[: code.layout.count(players)]
        ]

    def view(self, core: Core, tracker: Tracker, to_act: list[int], start: int) -> Json:
        """`start` is how many events of the history to leave out."""
        lowered, code, seat = self._lowered, core.code, tracker.seat
        program, notation = code.program, code.notation
        shown = Shown(lowered, core, tracker)
        menu = () if seat is None else core.menu_of(seat)
        sealed = core.sealed_by(seat) if core.sealed and seat is not None else None
        worth = shown.worth()
        events = _latest(tracker.read, len(range(tracker.events)[start:]))
        view: Json = {
            "game": program.name,
            "seat": seat,
            "deal": core.deal,
            "dealer": core.dealer,
            "house_deals": code.house_deals,
            "to_act": to_act,
            "at_once": core.waiting is not None,
            "over": bool(core.payoffs),
            "payoffs": [json_number(payoff) for payoff in core.payoffs] or None,
            "for_points": program.payoff is not None,
            "winners": list(core.winners),
            "pot": core.pot,
            "pots": [{"chips": pot.chips, "seats": list(pot.seats)} for pot in pots(core) if pot.chips],
            "bet": core.round.level,
            "values": {},
            "seats": [_seat(core, other, team) for other, team in enumerate(shown.teams())],
            "zones": self._filled_zones(core, tracker),
            "worth": None if worth is None or program.worth is None else notation.told(program.worth.value, worth),
            "choices": [
                _choice(offer, notation) | lowered.notes.of(core, seat or 0, offer)._asdict()
                for offer in with_unsure(menu)
            ],
            "sealed": sealed and notation.move(*sealed),
            "history": [json_seen_by(event, tracker.viewer) for event in events],
        }
        bearers = {"table": [view], "seat": view["seats"], "zone": view["zones"]}
        for sign in self._signs[seat]:
            if (value := shown.value(sign)) is not None:
                bearers[sign.on][sign.number]["values"][sign.name] = notation.text(sign.type, value)
        return view

    def _filled_zones(self, core: Core, tracker: Tracker) -> list[Json]:
        zones = [zone.copy() for zone in self._zones]
        for zone, faces, up, sight in zip(zones, tracker.faces, tracker.up, core.sight, strict=False):
            zone["cards"] = faces.copy()
            zone["face_up"] = [True] * len(up) if sight == EVERYONE else up.copy()
            zone["values"] = {}
        for number in tracker.opened:
            zones[number]["open"] = True
        return zones


def _latest(history: History, count: int) -> list[Event]:
    events: list[Event] = []
    link: Any = history
    for _ in range(count):
        event, link = link
        events.append(event)
    return events[::-1]


def _seat(core: Core, seat: int, team: int | None) -> Json:
    return {
        "status": "in" if seat in core.players else "folded" if seat in core.seated else "out",
        "stack": None if core.start[seat] == CREDIT else core.stack[seat],
        "net": core.stack[seat] - core.start[seat],
        "staked": core.round.staked[seat],
        "has_chosen": bool(core.sealed) and core.sealed_by(seat) is not None,
        "team": team,
        "values": {},
    }


def _choice(offer: Offer, notation: Notation) -> Json:
    form, values = offer
    free = is_free(offer)
    only = None if free else up_to(values, SHORT)
    return {
        "word": form.word,
        "secret": form.is_secret,
        "blanks": [vars(blank) | {"options": list(blank.options)} for blank in blanks(offer, notation)],
        "only": only and [notation.move(form, value) for value in only],
        "in_parts": only is None and not free,
    }
