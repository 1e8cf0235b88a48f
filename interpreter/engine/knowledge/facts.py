"""Makes a sampled world agree with what the seat was told of cards that it has not seen.

A guess is a card for each unknown spot. It is traced back to the table as it was at each telling, where the rules
work the value out again. A guess that is wrong is mended by swapping two cards at a time, keeping the swaps that do
not take it further from what was told. So several facts that few deals agree with are met together.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from ....dsl.base import limits
from ....dsl.base.cards import read_number
from ..errors import Fault
from ..model.events import Began, Confided, Said, Told
from ..model.rng import Dice
from ..runtime.core import Core
from .card_tracker import Spot
from .exchange import exchange
from .guesses import Guesses
from .trails import Mix, Trails, trace_back
from .witness import Witness, known_cards

_FRESH = 12  # guesses that are tried as they come, which keeps the odds exact wherever that is cheap
_MENDS = 5000  # swaps for the first world; if they do not suffice, the nearest guess has to do
_STIRS = 40  # swaps from one world to the next
_UPHILL = 40  # one swap in so many is kept though it is a little worse, to get out of a dead end
_HOPELESS = 1000


class _Moment(NamedTuple):
    """When a recipe was run. Beside each of the `real` cards that the seat did not know then, its mark."""

    recipe: int
    table: Core
    real: list[int]
    marks: list[int]
    told: list[str] | None


class _Verdict(NamedTuple):
    """`suspects` are the marks of the cards that the unmet facts speak of, or that all do if none is unmet."""

    distance: float
    suspects: list[int]
    became: dict[int, tuple[int, Mix]]


class Facts:
    """`notes` are the core's, oldest first. It is false if nothing that the seat was told bears on an unknown card."""

    def __init__(self, core: Core, witness: Witness, notes: Sequence[tuple[int, Core]], guesses: Guesses) -> None:
        self._guesses = guesses
        self._code, self._moments, self._spoken_of = core.code, list[_Moment](), dict[int, list[int]]()
        self._last: list[int] | None = None
        self._traced: dict[int, str] = {}
        if not any(_heard(witness, recipe, table) for recipe, table in notes):
            return
        events = witness.events
        start = at = max(at for at, event in enumerate(events) if isinstance(event, Began) and not event.kept)
        trails, mixes_before = Trails(len(core.z), core.code.pack.size), list[int]()
        for recipe, table in notes:
            if table.events > start:
                for event in events[at : table.events]:
                    trails.learn(event)
                at = table.events
                self._moments.append(self._moment(trails.zones, recipe, table, _heard(witness, recipe, table)))
                mixes_before.append(len(trails.mixes))
        for event in events[at:]:
            trails.learn(event)
        self._spoken_of = {
            at: marks
            for at, marks in self._spoken_of.items()
            if set(marks) - trails.faces.keys() or (guesses and self._code.facts[self._moments[at].recipe].reads_names)
        }
        self._reads_names = any(self._code.facts[self._moments[at].recipe].reads_names for at in self._spoken_of)
        first = 0 if self._reads_names else min(self._spoken_of, default=0)
        self._mixes = trails.mixes[mixes_before[first] :] if self._spoken_of else []
        self._seen = trails.faces
        self._marks = [spot.mark for row in trails.zones for spot in row if spot.face is None]

    def __bool__(self) -> bool:
        return bool(self._spoken_of)

    @property
    def work(self) -> int:
        """About how many recipes a guess reruns."""
        recipes = len(self._moments) if self and self._reads_names else len(self._spoken_of)
        return recipes * (1 if self._last is None else _STIRS)

    def guess(self, deal: Callable[[Dice], list[int]], may_lie: Callable[[int, int], bool], dice: Dice) -> list[int]:
        """`deal` makes a guess that heeds all but the facts, and `may_lie` says if a card may be in a spot."""
        if self._last is None:
            cards: list[int] = []
            for _ in range(_FRESH):
                cards = deal(dice)
                self._guesses.renew(dice)
                for mix in self._mixes:
                    mix.new[:] = dice.shuffled(mix.new)
                if not self._judge(cards).distance:
                    return cards
            self._last = cards
            self._swap(cards, may_lie, dice, _MENDS, True)
            self._swap(cards, may_lie, dice, 4 * _STIRS, False)
        self._swap(self._last, may_lie, dice, _STIRS, False)
        self._judge(self._last)
        return self._last.copy()

    def exchanges(self) -> dict[int, dict[int, int]]:
        """If a fact rests on secret names: by its count of events, how each past table differs in the latest guess."""
        moments = self._moments if self and self._reads_names else ()
        return {moment.table.events: self._exchanged(moment) for moment in moments}

    def _moment(self, zones: list[list[Spot]], recipe: int, table: Core, told: list[str] | None) -> _Moment:
        known = {card for row in known_cards(zones, table) for card in row}
        unknown = [(zone, spot.mark) for zone, row in enumerate(zones) for spot in row if spot.face is None]
        fact, sites = self._code.facts.get(recipe), self._code.layout.sites
        if fact and told is not None and (fact.reads_names or _reads(recipe, table) & {zone for zone, _ in unknown}):
            marks = [mark for zone, mark in unknown if fact.reads_names or sites[zone].zone.name in fact.zones]
            self._spoken_of[len(self._moments)] = marks
        real = [card for row in table.z for card in row if card not in known]
        return _Moment(recipe, table, real, [mark for _, mark in unknown], told)

    def _swap(self, cards: list[int], may_lie: Callable[[int, int], bool], dice: Dice, most: int, mend: bool) -> None:
        verdict = self._judge(cards)
        for _ in range(most):
            if mend and not verdict.distance:
                return
            if self._guesses and self._reads_names and (not verdict.suspects or dice.below(2)):
                verdict = self._guess_again(cards, verdict, dice)
                continue
            row, one = self._holder(dice.pick(verdict.suspects), verdict, cards, dice)
            other = dice.below(len(row))
            if row is cards and not (may_lie(cards[one], other) and may_lie(cards[other], one)):
                continue
            row[one], row[other] = row[other], row[one]
            tried = self._judge(cards)
            is_escape = mend and tried.distance <= verdict.distance + 1 and not dice.below(_UPHILL)
            if tried.distance <= verdict.distance or is_escape:
                verdict = tried
            else:
                row[one], row[other] = row[other], row[one]

    def _guess_again(self, cards: list[int], verdict: _Verdict, dice: Dice) -> _Verdict:
        """At a secret choice. The new guess is kept unless it is further from what was told."""
        before = self._guesses.shares
        self._guesses.nudge(dice)
        if (tried := self._judge(cards)).distance <= verdict.distance:
            return tried
        self._guesses.shares = before
        return verdict

    def _holder(self, mark: int, verdict: _Verdict, cards: list[int], dice: Dice) -> tuple[list[int], int]:
        """A place where a swap changes the card that had this mark: in the guess, or in one of its mixes."""
        places: list[tuple[list[int], int]] = []
        while mark in verdict.became:
            mark, mix = verdict.became[mark]
            places.append((mix.new, mix.new.index(mark)))
        if mark in self._marks and not (places and dice.below(3) == 0):
            return cards, self._marks.index(mark)
        return dice.pick(places) if places else (cards, dice.below(len(cards)))

    def _judge(self, cards: list[int]) -> _Verdict:
        faces = self._code.pack.faces
        self._traced = self._seen | {mark: faces[card] for mark, card in zip(self._marks, cards, strict=True)}
        became = trace_back(self._mixes, self._traced)
        if became is None:
            return _Verdict(_HOPELESS * len(self._moments), self._marks, {})
        total, unmet, drawn = 0.0, list[int](), dict[int, Any]()
        for at in range(max(self._spoken_of) + 1) if self._reads_names else self._spoken_of:
            if distance := self._rerun(self._moments[at], drawn):
                total, unmet = total + distance, unmet + self._spoken_of.get(at, [])
        suspects = unmet or [mark for marks in self._spoken_of.values() for mark in marks]
        return _Verdict(total, [mark for mark in suspects if mark not in self._seen], became)

    def _rerun(self, moment: _Moment, drawn: dict[int, Any]) -> float:
        """How far its value is from what was told. The secret names that it writes go into `drawn`."""
        run, slots = self._code.recipes[moment.recipe]
        if not slots and moment.told is None:
            return 0
        past = moment.table.copy()
        exchange(past, self._exchanged(moment))
        for slot, value in drawn.items():
            past.v[slot] = value
        try:
            self._guesses.put(moment.recipe, past)
            past.fuel = limits.WORK
            value = run(past, past.v, past.z)
        except Fault:
            return _HOPELESS
        drawn |= {slot: past.v[slot] for slot in slots}
        if moment.told is None:
            return 0
        words = _words(self._code.notation.text(self._code.facts[moment.recipe].type, value))
        return sum(_apart(*pair) for pair in zip_longest(words, moment.told, fillvalue=""))

    def _exchanged(self, moment: _Moment) -> dict[int, int]:
        faces, pool = self._code.pack.faces, dict[str, list[int]]()
        for card in sorted(moment.real):
            pool.setdefault(faces[card], []).append(card)
        wanted = [self._traced.get(mark, "") for mark in moment.marks]
        found = [pool[face].pop() if pool.get(face) else None for face in wanted]
        # Of copies, a guess can ask for one more than were unknown then. It gets what is left over.
        rest = (card for cards in pool.values() for card in cards)
        return {real: next(rest) if card is None else card for real, card in zip(moment.real, found, strict=True)}


def _heard(witness: Witness, recipe: int, table: Core) -> list[str] | None:
    """The words of the value, if the recipe is that of a fact and the seat was told it."""
    event = witness.events[table.events] if recipe in table.code.facts and table.events < len(witness.events) else None
    if isinstance(event, Said):
        seats = [(f"seat{seat}",) for seat in event.seats] or [()] * len(event.values)
        return _words(" ".join(text for seat, row in zip(seats, event.values, strict=True) for text in (*seat, *row)))
    return _words(event.text) if isinstance(event, Told | Confided) and event.text is not None else None


class _Watched(list[Any]):
    """Zones that note which of them are looked at."""

    def __init__(self, zones: list[list[int]]) -> None:
        super().__init__(zones)
        self.read: set[int] = set()

    def __getitem__(self, zone: Any) -> Any:
        self.read.add(zone)
        return super().__getitem__(zone)


def _reads(recipe: int, table: Core) -> set[int]:
    """If these zones are all known, the fact is the same in every world, as is the count of a hand that was shown."""
    past = table.copy()
    past.z = zones = _Watched(past.z)
    past.fuel = limits.WORK
    past.code.recipes[recipe][0](past, past.v, zones)
    return zones.read


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _apart(one: str, other: str) -> float:
    if one == other:
        return 0
    first, second = read_number(one), read_number(other)
    return 1 if first is None or second is None else min(float(abs(first - second)), _HOPELESS)
