"""Finds on a menu the move that a seat was told of. `Picks` reads the words, and the rest is in the native subset.

A move in a script is a table with a place for each form, which is 0 if the move is not of that form. Otherwise it says
how much further on the form's marks are: one for each slot, or for several cards their number, and then those cards.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....dsl.base.cards import read_number
from ....dsl.library.types import Type
from ....dsl.library.words import CATEGORIES
from ..model.events import Chose, Sealed, Wagered
from ..model.luck import Luck
from ..model.marks import NO_VALUE, Marker
from ..model.menus import BETTING_FORMS, SEVERAL, Branches, Chosen, Form, Menu, Offer, Product, Subsets
from ..model.places import number_of
from ..model.sieve import Sieve
from ..runtime.executable import Code

ANY = NO_VALUE - 1
# What hidden cards have to do with those that move next.
IGNORE, FOLLOW, AVOID = range(3)

_SEVERAL = tuple(SEVERAL)
_NO_FIT = 1 << 40

# A move as it was told: whether it is a bet, its word, its picks, and whether secret ones are left out.
_Key = tuple[bool, str | None, tuple[str | None, ...], bool]


class Picks:
    """For one game. `markers` has, by form, a function for each slot."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self.markers: tuple[tuple[Marker, ...], ...] = tuple(
            tuple(number_of if kind in ("place", "places") else code.marker(type) for kind, type in _slots(form))
            for form in code.forms
        )
        self._marks: dict[tuple[int, int], dict[str, int]] = {}

    def read(self, move: Chose | Wagered | Sealed, is_own: bool) -> tuple[_Key, int, bool]:
        """Its key, how many cards are hidden in it if that is known or else -1, and whether anything is."""
        if isinstance(move, Wagered):
            return (True, move.word, (str(move.total),) * (move.word in ("bet", "raise")), False), 0, False
        if isinstance(move, Chose):
            is_cut, hidden = move.secret and not is_own, move.picks.count(None)
            return (False, move.word, move.picks, is_cut), -1 if is_cut else hidden, is_cut or hidden > 0
        if move.move is None:
            return (False, None, (), True), -1, True
        word, *picks = move.move.split()
        return (False, word, tuple(picks), False), 0, False

    def table_of(self, form: Form, value: Any) -> list[int]:
        words = tuple(self._code.notation.word(*pick) for pick in self._code.notation.picks(form, value))
        marks = self._of_form(form, form in BETTING_FORMS, form.word, words, False) or []
        return [len(self._code.forms) * (each is form) for each in self._code.forms] + marks

    def table(self, key: _Key) -> list[int]:
        table = [0] * len(self._code.forms)
        for form in self._code.forms:
            if (marks := self._of_form(form, *key)) is not None:
                table[form.index] = len(table)
                table += marks
        return table

    def _of_form(
        self, form: Form, is_bet: bool, word: str | None, picks: Sequence[str | None], is_cut: bool
    ) -> list[int] | None:
        if word is None:
            return [ANY] * len(form.kinds)
        if is_bet != (form in BETTING_FORMS) or word != ("choose" if is_cut and form.is_secret else form.word):
            return None
        told = [at for at, audience in enumerate(form.audiences) if not is_cut or audience != "chooser"]
        spare = len(picks) - sum(form.kinds[at] not in SEVERAL for at in told)
        if spare < 0 or (spare and not any(form.kinds[at] in SEVERAL for at in told)):
            return None
        marks, left = [ANY] * len(form.kinds), iter(picks)
        for at in told:
            if form.kinds[at] in SEVERAL:
                marks[at] = spare
                marks += [self._mark(form, at, next(left)) for _ in range(spare)]
            else:
                marks[at] = self._mark(form, at, next(left))
        return marks

    def _mark(self, form: Form, slot: int, word: str | None) -> int:
        """ANY too for what cannot be read back, such as a hand. Such a pick is drawn at random."""
        kind, mark = SEVERAL.get(form.kinds[slot], form.kinds[slot]), self.markers[form.index][slot]
        if word is None:
            return ANY
        if kind == "place":
            return int(word[:-2]) if word[:-2].isdecimal() else ANY
        if kind == "number" and (number := read_number(word)) is not None:
            return mark(number)
        if (form.index, slot) not in self._marks:
            values = [None, *self._values(form.types[slot])]
            self._marks[form.index, slot] = {self._code.notation.word(kind, value): mark(value) for value in values}
        return self._marks[form.index, slot].get(word, ANY)

    def _values(self, type: Type) -> Sequence[Any]:
        code, sites = self._code, len(self._code.layout.sites)
        counts = {"card": len(code.pack.faces), "rank": len(code.pack.rank_names), "suit": len(code.pack.suit_names)}
        counts |= {"player": code.program.max_players, "pile": sites, "zone": sites, "truth": 2}
        counts["category"] = len(type.words or CATEGORIES)
        return range(counts[type.kind]) if type.kind in counts else sorted(type.words)


def _slots(form: Form) -> list[tuple[str, Type]]:
    return list(zip(form.kinds, form.types, strict=True))


class Wanted(NamedTuple):
    """The marks of a move from `at` on in `picks`, and how to fill in those that are ANY. `wishes` are faces."""

    picks: Sequence[int]
    at: int
    manner: int
    wishes: Sequence[int]
    luck: Luck


def found_on(picks: Picks, menu: Menu, wanted: Wanted, first: int) -> Chosen | None:
    """`wanted.at` is where the move's table starts. The offers are tried from the `first`, and round."""
    for turn in range(len(menu)):
        move = _found_in(picks, menu[(first + turn) % len(menu)], wanted)
        if move is not None:
            return move
    return None


def _found_in(picks: Picks, offer: Offer, wanted: Wanted) -> Chosen | None:
    found = filling_in(picks, offer, wanted)
    return (offer[0], found[0]) if found else None


def filling_in(picks: Picks, offer: Offer, wanted: Wanted) -> list[Any]:
    """A list of what the move is made with, which is empty if the offer does not have the move."""
    form, values = offer
    further = wanted.picks[wanted.at + form.index]
    if not form.kinds:
        return [None] * int(further > 0)
    if not further:
        return []
    wanted = Wanted(wanted.picks, wanted.at + further, wanted.manner, wanted.wishes, wanted.luck)
    if type(values) is not Sieve:
        return _among(picks, form, values, wanted)
    found = [value for value in _among(picks, form, values.candidates, wanted) if value in values]
    if not found and wanted.manner != FOLLOW and ANY in wanted.picks[wanted.at : wanted.at + len(form.kinds)]:
        return _listed(picks, form, [values.draw(wanted.luck)], wanted)
    return found


def _among(picks: Picks, form: Form, values: Any, wanted: Wanted) -> list[Any]:
    if isinstance(values, Branches):
        first = wanted.luck.below(len(values.rows))
        for turn in range(len(values.rows)):
            if found := _of_product(picks, form, values.rows[(first + turn) % len(values.rows)], wanted):
                return found
        return []
    if isinstance(values, Product):
        return _of_product(picks, form, values, wanted)
    if len(form.kinds) == 1:
        return _of_slot(picks.markers[form.index][0], form.kinds[0], len(form.kinds), 0, values, wanted)
    return _listed(picks, form, values, wanted)


def _of_product(picks: Picks, form: Form, product: Product, wanted: Wanted) -> list[Any]:
    markers, slots = picks.markers[form.index], len(form.kinds)
    found = tuple(
        [_of_slot(markers[at], form.kinds[at], slots, at, values, wanted) for at, values in enumerate(product.slots)]
    )
    if 0 in tuple([len(each) for _, each in enumerate(found)]):
        return []
    return [tuple([each[0] for _, each in enumerate(found)])]


def _of_slot(mark: Marker, kind: str, slots: int, slot: int, values: Any, wanted: Wanted) -> list[Any]:
    told = wanted.picks[wanted.at + slot]
    if isinstance(values, range):
        return [values[wanted.luck.below(len(values))]] if told == ANY else [told] if told in values else []
    if isinstance(values, Subsets):
        return _of_subsets(mark, values, told, wanted.at + slots, wanted)
    return _best(values, [_misfit(mark, kind, slots, slot, value, wanted) for value in values], wanted.luck)


def _listed(picks: Picks, form: Form, values: Any, wanted: Wanted) -> list[Any]:
    return _best(values, [_move_misfit(picks, form, value, wanted) for value in values], wanted.luck)


def _move_misfit(picks: Picks, form: Form, value: Any, wanted: Wanted) -> int:
    markers, size = picks.markers[form.index], len(form.kinds)
    slots = value if size > 1 else (value,)
    return sum(tuple([_misfit(markers[at], kind, size, at, slots[at], wanted) for at, kind in enumerate(form.kinds)]))


def _best(values: Any, misfits: list[int], luck: Luck) -> list[Any]:
    least = min(misfits) if misfits else _NO_FIT
    places = [place for place, misfit in enumerate(misfits) if misfit == least < _NO_FIT]
    return [values[luck.pick(places)]] if places else []


def _misfit(mark: Marker, kind: str, slots: int, slot: int, value: Any, wanted: Wanted) -> int:
    """0 for the best that a slot can be filled with, and _NO_FIT or more for what it was not."""
    told = wanted.picks[wanted.at + slot]
    if kind not in _SEVERAL:
        if told != ANY:
            return 0 if mark(value) == told else _NO_FIT
        return _unwished(mark(value), wanted) if kind == "card" else 0
    if told != ANY and told != len(value):
        return _NO_FIT
    misfit, seen = 0, _seen_cards(told, wanted.at + slots, wanted)
    for card in value:
        if mark(card) in seen:
            seen.remove(mark(card))
        elif kind == "cards":
            misfit += _unwished(mark(card), wanted)
    return _NO_FIT if seen else misfit


def _seen_cards(count: int, first: int, wanted: Wanted) -> list[int]:
    return [wanted.picks[first + at] for at in range(max(count, 0)) if wanted.picks[first + at] != ANY]


def _unwished(face: int, wanted: Wanted) -> int:
    if wanted.manner == FOLLOW:
        return wanted.wishes.index(face) if face in wanted.wishes else _NO_FIT
    return _NO_FIT if wanted.manner == AVOID and face in wanted.wishes else 0


def _of_subsets(mark: Marker, lots: Subsets, count: int, first: int, wanted: Wanted) -> list[Any]:
    if count == ANY and wanted.manner == IGNORE:
        return [lots.at(wanted.luck.below(lots.size))]
    taken: list[int] = []
    wished: list[int] = []
    left = list(lots.cards)
    faces = [mark(card) for card in left]
    for face in _seen_cards(count, first, wanted):
        if face not in faces:
            return []
        taken.append(left.pop(faces.index(face)))
        faces.remove(face)
    most = lots.most if count == ANY else count
    for face in wanted.wishes:
        if wanted.manner != IGNORE and face in faces:
            wished.append(left.pop(faces.index(face)))
            faces.remove(face)
    taken += (wished if wanted.manner == FOLLOW else wanted.luck.shuffled(left))[: max(most - len(taken), 0)]
    return [lots.like(taken)] if lots.least <= len(taken) <= lots.most and count in (ANY, len(taken)) else []
