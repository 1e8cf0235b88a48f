"""Cuts what followed from a move into beats that a person can follow.

The page shows one beat at a time, and bots wait for as long as the beats take, so both keep the same time.
"""

from collections.abc import Collection, Sequence
from typing import Any, TypedDict

from ....engine.text.narrator import Narrator

Json = dict[str, Any]

PACES = {"slow": 1.6, "normal": 1.0, "quick": 0.5, "instant": 0.0}
_HOLD = {"began": 300, "paid": 450, "told": 150, "sealed": 100, "shown": 1000, "scored": 1100}
_USUAL_HOLD = 700
_WEIGHTY = {"won": 2000, "carried": 2000, "struck": 2000, "left": 1800, "paid": 1600, "told": 1200, "shown": 2400}
_TURNING_UP = 1400  # cards that decide a deal with no more choices, as in a run-out
_FURTHER_LINE = 400
_BEFORE_SWEEP, _BEFORE_NEW_DEAL = 1100, 2400
# For all that follows from one move. A game with few decisions is told faster, and its routine gives way first.
_LONGEST, _MOST_WEIGHTY = 30_000, 24_000
_DECISIONS = ("chose", "wagered", "sealed")


class Beat(TypedDict):
    """The events before `upto` have happened. `lines` tell of the latest, and stay for `hold` milliseconds.

    A `weighty` one tells who won or lost, or why. `passing` is what the rules then showed, if that has changed.
    """

    upto: int
    kind: str
    lines: list[str]
    hold: int
    weighty: bool
    passing: Json | None


def beats(view: Json, names: Sequence[str], pace: str, cards: Collection[str]) -> list[Beat]:
    events: list[Json] = view["history"]
    lines: dict[int, list[str]] = {}
    for index, sentence in Narrator(view, names, view["seat"], cards).numbered(events):
        lines.setdefault(index, []).append(sentence)
    found: list[Beat] = []
    closing = _closing(events)
    for index, event in enumerate(events):
        kind = event["event"]
        if found and kind == "began":
            found[-1]["hold"] += _BEFORE_NEW_DEAL
            found[-1]["weighty"] = True
        elif found and _is_sweep(event, view["zones"]):
            found[-1]["hold"] += _BEFORE_SWEEP
        if index in lines or index == len(events) - 1:
            told, weight = lines.get(index, []), _weight(events, index, index in closing)
            hold = (weight or _HOLD.get(kind, _USUAL_HOLD)) + _FURTHER_LINE * len(told[1:3]) * bool(weight)
            found.append(Beat(upto=index + 1, kind=kind, lines=told, hold=hold, weighty=bool(weight), passing=None))
    weighty, routine = ([beat for beat in found if beat["weighty"] is wanted] for wanted in (True, False))
    _shorten(weighty, _MOST_WEIGHTY)
    _shorten(routine, _LONGEST - duration(weighty))
    for beat in found:
        beat["hold"] = round(beat["hold"] * PACES[pace])
    return found


def _closing(events: Sequence[Json]) -> set[int]:
    """Which events come after the last decision of a deal."""
    found: set[int] = set()
    is_closing = False
    for index in reversed(range(len(events))):
        kind = events[index]["event"]
        is_closing = kind in ("began", "ended") or (is_closing and kind not in _DECISIONS)
        if is_closing:
            found.add(index)
    return found


def _weight(events: Sequence[Json], index: int, is_closing: bool) -> int:
    """How long a weighty event stays; 0 for one of the routine."""
    event, before = events[index], events[index - 1]["event"] if index else ""
    match event["event"]:
        case "paid":
            matters = event["how"] in ("pay", "award") or (is_closing and event["how"] == "collect")
        case "told":
            matters = is_closing or before == "shown"
        case "shown":
            # One that answers a choice, as in a challenge; not each of a row of hands that are shown in turn.
            matters = before == "chose" and not any(each["event"] == "shown" for each in events[index + 1 : index + 3])
        case "moved":
            is_seen = all(card for lot in event["lots"] for card in lot["cards"])
            return _TURNING_UP if is_closing and is_seen and event["how"] == "deal" else 0
        case kind:
            matters = kind in _WEIGHTY
    return _WEIGHTY[event["event"]] if matters else 0


def _shorten(found: Sequence[Beat], longest: int) -> None:
    scale = min(1, longest / max(1, duration(found)))
    for beat in found:
        beat["hold"] = round(beat["hold"] * scale)


def duration(found: Sequence[Beat]) -> int:
    return sum(beat["hold"] for beat in found)


def _is_sweep(event: Json, zones: Sequence[Json]) -> bool:
    """Whether cards that lay open to all are cleared away, as a finished trick is."""
    if event["event"] != "moved" or event["picked"]:
        return False
    sources: list[int] = [lot["zone"] for lot in event["lots"] if len(lot["cards"]) > 1]
    return any(zones[zone]["seen"] == "public" for zone in sources)
