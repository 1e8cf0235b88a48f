"""How much of an event each seat gets to see.

A seat's view, its key, its observation and its narration are all made from `seen_by`, so this is the one place where
secrets are kept. Sets of seats are bits; once an event has been cut down for a seat, they are gone from it.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, get_args

from .events import Chose, Confided, Event, Lot, Moved, Opened, Sealed, Shown, Shuffled, Turned
from .zones import EVERYONE

_UNTOLD = ("seen", "placed", "numbers", "outside", "mark")
SEEN_BY_ALL = (EVERYONE,)  # one card
_FLAT = (int, bool, str, type(None))


def seen_by(event: Event, viewer: int) -> Event:
    """The event without what the viewer, a seat's bit, does not see. EVERYONE sees all, even what no seat does."""
    cut = _CUTS.get(type(event))
    return event if cut is None else cut(event, viewer)


def lot_seen_by(lot: Lot, viewer: int) -> Lot:
    return Lot(lot.zone, masked(lot.cards, lot.seen, viewer), lot.places if lot.placed & viewer else None)


def masked(words: tuple[str | None, ...], seen: tuple[int, ...], viewer: int) -> tuple[str | None, ...]:
    """Cards or picks, each of which is `seen` by some seats."""
    if not seen or viewer == EVERYONE:
        return words
    if seen.count(seen[0]) == len(seen):
        return words if seen[0] & viewer else (None,) * len(words)
    return tuple([word if seats & viewer else None for word, seats in zip(words, seen, strict=True)])


def _lots(event: Moved | Shown | Turned, viewer: int) -> Event:
    return _changer(type(event), "lots")(event, tuple([lot_seen_by(lot, viewer) for lot in event.lots]))


def _lot(event: Shuffled | Opened, viewer: int) -> Event:
    return _changer(type(event), "lot")(event, lot_seen_by(event.lot, viewer))


def _shown(event: Shown, viewer: int) -> Event:
    if event.secret and event.to is not None:
        event = replace(event, to=tuple([seat for seat in event.to if viewer >> seat & 1]))
    return _lots(event, viewer)


def _confided(event: Confided, viewer: int) -> Event:
    if viewer == EVERYONE:
        return event
    hearing = tuple([seat for seat in event.to if viewer >> seat & 1])
    to = hearing if event.secret else event.to
    return replace(event, to=to) if hearing else Confided(event.name, to, event.secret)


def _chose(event: Chose, viewer: int) -> Event:
    if event.outside is not None and viewer not in (1 << event.seat, EVERYONE):
        event = event.outside
    return _changer(Chose, "picks, seen, outside")(event, masked(event.picks, event.seen, viewer), (), None)


def _sealed(event: Sealed, viewer: int) -> Event:
    return event if viewer == 1 << event.seat else Sealed(event.seat, None)


_CUTS: dict[type, Callable[[Any, int], Event]] = {
    Moved: _lots, Turned: _lots, Shuffled: _lot, Opened: _lot, Shown: _shown, Confided: _confided, Chose: _chose,
    Sealed: _sealed,
}  # fmt: skip


def as_json(event: Event) -> dict[str, Any]:
    """Of an event that `seen_by` has cut down."""
    return _writer(type(event))(event)


def json_seen_by(event: Event, viewer: int) -> dict[str, Any]:
    """As `as_json(seen_by(...))`. Most events are of one card, which is often seen, and then nothing need be cut."""
    if type(event) is Moved and len(event.lots) == 1 and (lot := event.lots[0]).seen == SEEN_BY_ALL:
        found = _MOVED(event)
        if not lot.placed & viewer:
            found["lots"][0]["places"] = None
        return found
    if type(event) is Chose and event.outside is None and len(event.seen) == 1:
        found = _CHOSE(event)
        if not event.seen[0] & viewer and viewer != EVERYONE:
            found["picks"] = [None]
        return found
    return as_json(seen_by(event, viewer))


# Every view copies and writes a dozen events. A function for each class, made from its fields as `dataclass` makes
# `__init__`, does that in a tenth of the time that going through the fields takes.


@cache
def _changer(kind: Any, changed: str) -> Callable[..., Event]:
    """As `replace`, for these fields."""
    values = (each.name if each.name in changed.split(", ") else f"it.{each.name}" for each in fields(kind))
    return eval(f"lambda it, {changed}: kind({', '.join(values)})", {"kind": kind})


@cache
def _writer(kind: Any) -> Callable[[Any], dict[str, Any]]:
    items = [] if kind is Lot else [f"'event': {kind.__name__.lower()!r}"]
    items += [f"{each.name!r}: {_written(each.name, each.type)}" for each in fields(kind) if each.name not in _UNTOLD]
    return eval(f"lambda it: {{{', '.join(items)}}}", {"plain": _plain, "lot": kind is not Lot and _writer(Lot)})


def _written(name: str, hint: Any) -> str:
    if hint == tuple[Lot, ...]:
        return f"list(map(lot, it.{name}))"
    if hint in (tuple[int, ...], tuple[str, ...], tuple[str | None, ...]):
        return f"list(it.{name})"
    if hint == tuple[int, ...] | None:
        return f"None if it.{name} is None else list(it.{name})"
    is_flat = all(each in _FLAT or isinstance(each, str) for each in get_args(hint) or (hint,))
    return f"it.{name}" if is_flat and getattr(hint, "__origin__", None) is not tuple else f"plain(it.{name})"


def _plain(value: Any) -> Any:
    if type(value) is tuple:
        return list(map(_plain, value))  # pyright: ignore[reportUnknownArgumentType]
    return _writer(type(value))(value) if is_dataclass(value) else value


_MOVED, _CHOSE = _writer(Moved), _writer(Chose)
