"""A seat's key: a hash of all that it has seen and of what is now before it, which is kept up move by move.

Where the rules never read how a zone's cards lie, the cards that came to it at one moment are a batch, in no order.
In place of where such a card lay, the key has its batch.
"""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from ....dsl.typed.order import ordered_zones
from ....dsl.typed.steps import Deal
from ....dsl.typed.walk import rules_of, walk
from ..model.events import Began, Chose, Event, History, Lot, Moved, Sealed, Shuffled
from ..model.menus import SEVERAL, Branches, Form, Product, Subsets
from ..model.offers import with_unsure
from ..model.sieve import Sieve
from ..model.sight import as_json, seen_by
from ..runtime.core import Core
from ..runtime.executable import Code
from ..text.notation import slot_values
from .witness import since

_BYTES = 16

Batches = dict[int, tuple[int, ...]]  # by zone, the batch of each card


class Trace(NamedTuple):
    """A history up to `read`, which has so many `events`. It is never changed, so copies of a state share it."""

    read: History = ()
    events: int = 0
    digest: bytes = bytes(_BYTES)
    batches: Batches = {}  # noqa: RUF012


class Keys:
    """For one game."""

    def __init__(self, code: Code) -> None:
        self._code, program = code, code.program
        ordered = ordered_zones(program)
        self._is_loose = [site.zone.name not in ordered for site in code.layout.sites]
        self._deals_all = any(isinstance(node, Deal) and not node.count for node in walk(*rules_of(program)))
        self._margins = {outside: _margins(code.forms, outside) for outside in (False, True)}
        shown = {each.name: each.private for each in program.display}
        self._shown = [(each, shown[each.name]) for each in program.variables if each.name in shown]

    def followed(self, trace: Trace, history: History, seat: int) -> Trace:
        if history is trace.read:
            return trace
        digest, count, batches = trace.digest, trace.events, dict(trace.batches)
        for event in self._joined([seen_by(event, 1 << seat) for event in since(history, trace.read)]):
            count += 1
            digest = _hashed(digest, self._plain(event, seat, count, batches))
        return Trace(history, count, digest, batches)

    def key(self, trace: Trace, core: Core, seat: int, to_act: list[int]) -> str:
        """No event tells whose turn it is, what is on offer, or all that is displayed, which may rest on secrets."""
        offers = [(form.word, form.names, self._on_offer(form, each)) for form, each in with_unsure(core.menu_of(seat))]
        now = (seat, core.start, to_act, core.waiting is None, offers, list(self._displayed(core, seat)))
        return _hashed(trace.digest, now).hex()

    def _joined(self, events: list[Event]) -> list[Event]:
        """`deal all` tells of the odd cards apart, though one step dealt them."""
        if not self._deals_all:
            return events
        joined: list[Event] = []
        for event in events:
            last = joined[-1] if joined else None
            if isinstance(event, Moved) and isinstance(last, Moved) and _are_odd_cards(event, last):
                lots = (*map(_both, last.lots, event.lots), *last.lots[len(event.lots) :])
                joined[-1] = Moved("deal", lots, last.to, last.face_up)
            else:
                joined.append(event)
        return joined

    def _plain(self, event: Event, seat: int, number: int, batches: Batches) -> dict[str, Any]:
        """The event's JSON with no order in it that does not matter. Brings the batches up to date."""
        plain = as_json(event)
        if isinstance(event, Chose) and event.takes_cards:
            plain["picks"] = self._in_order(event.word, event.picks, event.seat != seat)
        elif isinstance(event, Sealed) and event.move:
            word, *picks = event.move.split()
            plain["move"] = [word, *self._in_order(word, picks, False)]
        elif isinstance(event, Began) and not event.kept:
            batches.clear()
        elif isinstance(event, Moved):
            plain["lots"] = [self._lot(lot, batches, to) for lot, to in zip(event.lots, event.to, strict=True)]
            self._move(event, number, batches)
        elif lots := getattr(event, "lots", None):
            plain["lots"] = [self._lot(lot, batches) for lot in lots]
        elif lot := getattr(event, "lot", None):
            if isinstance(event, Shuffled):
                batches[lot.zone] = (number,) * len(lot.cards)
            plain["lot"] = self._lot(lot, batches)
        return plain

    def _lot(self, lot: Lot, batches: Batches, to: int | None = None) -> tuple[object, ...]:
        faces = [face or "" for face in lot.cards]
        if self._is_loose[lot.zone]:
            row = batches.get(lot.zone, ())
            came = [row[place] if place < len(row) else 0 for place in lot.places or ()] or [0] * len(faces)
            return lot.zone, sorted(zip(came, faces, strict=True))
        is_dealt = to is not None and self._is_loose[to] and self._code.layout.owners[lot.zone] is None
        return lot.zone, sorted(faces) if is_dealt else faces, lot.places

    def _move(self, event: Moved, number: int, batches: Batches) -> None:
        for lot in event.lots:
            if self._is_loose[lot.zone]:
                row = batches.get(lot.zone, ())
                if lot.places is None:  # There is no telling of which batches they were.
                    batches[lot.zone] = row[:1] * (len(row) - len(lot.cards))
                else:
                    batches[lot.zone] = tuple([batch for at, batch in enumerate(row) if at not in lot.places])
        for lot, to in zip(event.lots, event.to, strict=True):
            if self._is_loose[to]:
                row, new = batches.get(to, ()), (number,) * len(lot.cards)
                batches[to] = new + row if event.under else row + new

    def _in_order(self, word: str, picks: Sequence[str | None], outside: bool) -> list[str | None]:
        before, after = self._margins[outside].get(word, (len(picks), 0))
        end = max(len(picks) - after, before)
        return [*picks[:before], *sorted(picks[before:end], key=str), *picks[end:]]

    def _on_offer(self, form: Form, values: Any) -> object:
        if isinstance(values, Sieve):
            return self._on_offer(form, values.candidates)
        if isinstance(values, Branches):
            return sorted(ascii(self._on_offer(form, row)) for row in values.rows)
        if isinstance(values, Product):
            return [self._blank(kind, slot) for kind, slot in zip(form.kinds, values.slots, strict=True)]
        if len(form.kinds) == 1:
            return self._blank(form.kinds[0], values)
        return sorted(list(map(self._filling, form.kinds, slot_values(form, value))) for value in values)

    def _blank(self, kind: str, values: Sequence[Any]) -> object:
        if isinstance(values, range):
            return values.start, values.stop
        if isinstance(values, Subsets):
            return self._filling(kind, values.cards), values.least, values.most
        return sorted([self._filling(kind, value) for value in values])

    def _filling(self, kind: str, value: Any) -> str:
        word = self._code.notation.word
        return " ".join(sorted([word(SEVERAL[kind], each) for each in value])) if kind in SEVERAL else word(kind, value)

    def _displayed(self, core: Core, seat: int) -> Iterator[str]:
        for variable, is_private in self._shown:
            slots = self._code.slots[variable]
            if is_private:
                slots = [slots[seat % len(slots)]] if variable.owner in ("player", "team") else []
            elif variable.owner == "pile":
                slots = [slot for slot, cards in zip(slots, core.z, strict=False) if cards]
            elif variable.owner == "player":
                slots = slots[: core.n]
            yield from (self._code.notation.text(variable.type, core.v[slot]) for slot in slots)


def _hashed(digest: bytes, value: object) -> bytes:
    return blake2b(digest + ascii(value).encode(), digest_size=_BYTES).digest()


def _margins(forms: Sequence[Form], outside: bool) -> dict[str, tuple[int, int]]:
    """By a choice's word, how many picks stand before and after its several cards, for the chooser or from outside."""
    found: dict[str, tuple[int, int]] = {}
    for form in forms:
        told = [kind for kind, to in zip(form.kinds, form.audiences, strict=True) if not outside or to != "chooser"]
        for at, kind in enumerate(told):
            if kind in SEVERAL:
                before, after = found.get(form.word, (0, 0))
                found[form.word] = max(before, at), max(after, len(told) - at - 1)
    return found


def _are_odd_cards(event: Moved, last: Moved) -> bool:
    return (
        event.how == last.how == "deal"
        and (event.lots[0].zone, event.face_up) == (last.lots[0].zone, last.face_up)
        and event.to == last.to[: len(event.to)] != last.to
        and event.lots[-1].places == (0,)
    )


def _both(one: Lot, other: Lot) -> Lot:
    return Lot(one.zone, one.cards + other.cards, (*(one.places or ()), *(other.places or ())))
