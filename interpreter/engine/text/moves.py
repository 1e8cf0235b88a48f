"""Moves as callers get them, and as people type them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, cast, overload

from ....dsl.base.cards import words_in
from ....dsl.base.english import listed, spoken
from ....dsl.base.numerals import meanings, thousands_advice
from ....dsl.diagnostics.render import plain
from ....dsl.diagnostics.report import nearest
from ....dsl.syntax.lexer import plain_name
from ..errors import IllegalMove
from ..model.menus import SEVERAL, SHORT, Branches, Form, Menu, Offer, Product, Subsets
from ..model.offers import columns, up_to, with_unsure
from ..model.places import zone_at
from ..model.sieve import Sieve
from .notation import Notation, slot_values

_MENUS_KEPT, _FEW = 1000, 24
_new = object.__new__  # for a move that is asked for at every decision, with no call of `__init__`


class Move:
    """One legal move. Its text is what a person types."""

    __slots__ = ("form", "notation", "value")

    def __init__(self, form: Form, value: Any, notation: Notation) -> None:
        self.form, self.value, self.notation = form, value, notation

    def __str__(self) -> str:
        return self.notation.move(self.form, self.value)

    def __repr__(self) -> str:
        return f"<move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class Moves(Sequence[Move]):
    """Every legal move of a seat, each made only when it is asked for. Only a count lists a huge choice."""

    __slots__ = ("menu", "notation")

    def __init__(self, menu: Menu, notation: Notation) -> None:
        self.menu, self.notation = menu, notation

    def __len__(self) -> int:
        size = 0
        for _, values in self.menu:
            size += len(values)
        return size

    def __bool__(self) -> bool:
        return bool(self.menu)

    @property
    def is_forced(self) -> bool:
        menu = with_unsure(self.menu)
        return len(menu) == 1 and up_to(menu[0][1], 1) is not None

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if type(index) is not int or index < 0:
            places = range(len(self))[index]
            return [self[place] for place in places] if isinstance(places, range) else self[places]
        for form, values in self.menu:
            if index == 0 or index < len(values):
                move = _new(Move)
                move.form, move.value, move.notation = form, values[index], self.notation
                return move
            index -= len(values)
        raise IndexError("there are not so many moves")

    def __contains__(self, move: object) -> bool:
        try:
            read_move(str(move), self.menu, (), self.notation)
        except IllegalMove:
            return False
        return True

    def __repr__(self) -> str:
        return f"<{len(self)} moves: {'; '.join(usage(offer, self.notation) for offer in self.menu)}>"


class OfOneOffer(Moves):
    """The commonest kind. Its `__len__` is that of the offer's values, so to count them runs no Python."""

    __slots__ = ("__len__",)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is not int:
            return super().__getitem__(cast(slice, index))
        move = _new(Move)
        move.form, values = self.menu[0]
        move.value, move.notation = values[index], self.notation
        return move


class _Listed(Moves):
    """Likewise, it has the methods of a list of its moves."""

    __slots__ = ("__getitem__", "__iter__", "__len__")

    def __init__(self, menu: Menu, notation: Notation) -> None:
        super().__init__(menu, notation)
        moves = [Move(form, value, notation) for form, values in menu for value in values]
        for name in _Listed.__slots__:
            setattr(self, name, getattr(moves, name))


class CommonMoves(dict[Menu, Moves]):
    """By their menu, the moves of bets and of bare words. A game offers the same few again and again."""

    def __init__(self, notation: Notation) -> None:
        self._notation = notation

    def __missing__(self, menu: Menu) -> Moves:
        moves = Moves(menu, self._notation)
        if len(self) < _MENUS_KEPT:
            moves = self[menu] = _Listed(menu, self._notation) if len(moves) <= _FEW else moves
        return moves


@dataclass(frozen=True)
class Blank:
    """What one slot of an offer can be filled with.

    `options` are words, unless it is a range of numbers from `least` to `most`. For several cards, those two
    say how many. Places are those of one `zone`, unless that depends on an earlier blank.
    """

    name: str
    kind: str
    options: tuple[str, ...]
    least: int | None = None
    most: int | None = None
    zone: int | None = None
    secret: bool = False


def blanks(offer: Offer, notation: Notation) -> list[Blank]:
    form, values = offer
    if isinstance(values, Sieve):
        values = values.up_to(SHORT) or values
    slots = zip(form.names, form.kinds, form.audiences, columns(form, values), strict=True)
    return [
        Blank(name, kind, *_fillings(kind, slot, notation), _zone(kind, slot), audience == "chooser")
        for name, kind, audience, slot in slots
    ]


def _zone(kind: str, values: Sequence[Any]) -> int | None:
    if kind == "places":
        values = values.cards if isinstance(values, Subsets) else [place for places in values for place in places]
    zones = set(map(zone_at, values)) if kind in ("place", "places") else set[int]()
    return zones.pop() if len(zones) == 1 else None


def is_free(offer: Offer) -> bool:
    """Whether every way to fill in the blanks is legal."""
    form, values = offer
    if isinstance(values, Product):
        return all(
            kind not in SEVERAL or isinstance(slot, Subsets)
            for kind, slot in zip(form.kinds, values.slots, strict=True)
        )
    return isinstance(values, Subsets) or (len(form.kinds) < 2 and SEVERAL.keys().isdisjoint(form.kinds))


def _fillings(kind: str, values: Any, notation: Notation) -> tuple[tuple[str, ...], int | None, int | None]:
    """A blank's options, least and most."""
    if type(values) is range:
        return (), values[0], values[-1]
    if type(values) is Subsets:
        return tuple([notation.word(SEVERAL[kind], card) for card in values.cards]), values.least, values.most
    if kind in SEVERAL:
        cards = dict.fromkeys(card for cards in values for card in cards)
        words = tuple([notation.word(SEVERAL[kind], card) for card in cards])
        return words, min(map(len, values)), max(map(len, values))
    return tuple(dict.fromkeys([notation.word(kind, value) for value in values])), None, None


def usage(offer: Offer, notation: Notation) -> str:
    """Such as `bet 1-4` or `discard 0-5 of As Kd 2c 9h 9s`."""
    return " ".join([offer[0].word, *map(_choices, blanks(offer, notation))])


def _choices(blank: Blank) -> str:
    span = str(blank.least) if blank.least == blank.most else f"{blank.least}-{blank.most}"
    if blank.kind in SEVERAL:
        return f"{span} of {' '.join(blank.options)}"
    return "/".join(blank.options) or span


def read_move(text: str, menu: Menu, closed: Sequence[Form], notation: Notation) -> tuple[Form, Any]:
    """The move that a person typed. `closed` are the other choices of this decision, to explain a refusal."""
    word, *typed = [plain(found[0]) for found in words_in(text[:2000])] or [""]
    word = plain_name(word)
    menu = with_unsure(menu)
    offers = [offer for offer in menu if offer[0].word == word]
    refusal = None
    for offer in offers:
        try:
            return offer[0], _filled(offer, typed, notation)
        except IllegalMove as error:
            refusal = refusal or error
    if refusal:
        takes_number = any("number" in form.kinds for form, _ in offers)
        raise _refusal(str(refusal), thousands_advice(text[:2000]) if takes_number else "")
    can = f"You can {listed(usage(offer, notation) for offer in menu)}."
    if shut := next((form for form in closed if form.word == word), None):
        raise _refusal(f"You cannot {spoken(word)} now.", next(filter(None, shut.reasons.values()), ""), can)
    near = nearest(word, [offer[0].word for offer in menu])
    raise IllegalMove(
        f"`{word[:40]}` is not a move here. {f'Did you mean `{near}`?' if near else can}" if word else can
    )


def _refusal(*sentences: str | None) -> IllegalMove:
    return IllegalMove(" ".join(filter(None, sentences)))


def _filled(offer: Offer, typed: list[str], notation: Notation) -> Any:
    form, values = offer
    # What is typed is put to the choice's test, with no search for the other moves.
    candidates = values.candidates if isinstance(values, Sieve) else values
    slots = blanks((form, candidates), notation)
    if form.kinds == ("number",) and typed and typed[0].lower() == "to":
        typed = typed[1:]
    spare = len(typed) - sum(kind not in SEVERAL for kind in form.kinds)
    if spare < 0 or (spare and SEVERAL.keys().isdisjoint(form.kinds)):
        raise IllegalMove(f"Write `{usage(offer, notation)}`." if slots else f"Write `{form.word}` alone.")
    wanted: list[Any] = []
    for blank in slots:
        size = spare if blank.kind in SEVERAL else 1
        words, typed = [_plain(blank.kind, word, notation) for word in typed[:size]], typed[size:]
        words = [_pile_numbered(word, blank) for word in words] if blank.kind == "pile" else words
        words = [_whole_name(word, blank) for word in words] if blank.kind == "pile" else words
        _check_blank(form, blank, words)
        wanted.append(sorted(words) if blank.kind in SEVERAL else words[0])
    for value in _matches(form, candidates, wanted, notation):
        if values is candidates or value in values:
            return value
    shown = values[:6] if values is candidates else [values[0]] if values else list[Any]()
    instead = f"You can, say, {listed(notation.move(form, value) for value in shown)}." if shown else ""
    tried = " ".join(word for each in wanted for word in ([each] if isinstance(each, str) else each)) or "nothing"
    raise _refusal(f"You cannot {spoken(form.word)} {spoken(tried)} now.", form.reasons.get(""), instead)


def _whole_name(pile: str, blank: Blank) -> str:
    """`melds1` will do for `team1.melds1` if nobody else's is on offer."""
    meant = [option for option in blank.options if option.rpartition(".")[2] == pile]
    return meant[0] if len(meant) == 1 else pile


def _plain(kind: str, word: str, notation: Notation) -> str:
    """`1.000` stays as it is, and so is refused: a move cannot be taken back, and 1 may not be what was meant."""
    return word if kind == "number" and len(meanings(word)) > 1 else notation.plain(kind, word)


def _pile_numbered(word: str, blank: Blank) -> str:
    """A pile's number is enough, where all that are on offer belong to one zone."""
    zones = {option.rstrip("0123456789") for option in blank.options}
    return zones.pop() + word if len(zones) == 1 and word.isdecimal() else word


def _check_blank(form: Form, blank: Blank, words: list[str]) -> None:
    least, most = blank.least or 0, blank.most or 0
    span = str(least) if least == most else f"from {least} to {most}"
    if blank.kind in SEVERAL and not least <= len(words) <= most:
        raise IllegalMove(f"You must {spoken(form.word)} {span} card{'s' * (most != 1)}, not {len(words)}.")
    if blank.kind == "number" and not blank.options:
        if not (
            words[0].lstrip("-").isdecimal()
            and words[0].isascii()
            and len(words[0]) < 20
            and least <= int(words[0]) <= most
        ):
            total = ", your new total for the round" if form.names == ("total",) and form.word == "raise" else ""
            raise IllegalMove(f"You cannot {spoken(form.word)} {words[0][:40]}. The number must be {span}{total}.")
    elif extra := Counter(words) - Counter(blank.options):
        word = next(iter(extra))
        what = (
            f"{word} is named too often." if word in blank.options else f"You cannot {spoken(form.word)} {word[:40]}."
        )
        why = form.reasons.get(blank.name) or (form.reasons.get("") if len(form.kinds) == 1 else "")
        options = " ".join(blank.options) if blank.kind in ("card", "cards") else listed(blank.options, "and", "")
        raise _refusal(what, why, f"Choose from {options}.")


def _matches(form: Form, values: Sequence[Any], wanted: list[Any], notation: Notation) -> list[Any]:
    """The value that is written so, if there is one."""
    if isinstance(values, Branches):
        return next(filter(None, (_matches(form, row, wanted, notation) for row in values.rows)), list[Any]())
    if isinstance(values, Product):
        found = (_slot_matches(*each, notation) for each in zip(form.kinds, values.slots, wanted, strict=True))
        return list(product(*found))
    if len(form.kinds) == 1:
        return _slot_matches(form.kinds[0], values, wanted[0], notation)
    for value in values:
        if [_written(*pair, notation) for pair in zip(form.kinds, slot_values(form, value), strict=True)] == wanted:
            return [value]
    return []


def _slot_matches(kind: str, source: Sequence[Any], wanted: Any, notation: Notation) -> list[Any]:
    if isinstance(source, range):
        return [int(wanted)] if int(wanted) in source else []
    if isinstance(source, Subsets):
        by_face = {notation.word(SEVERAL[kind], card): card for card in source.cards}
        cards = source.like([by_face[face] for face in wanted if face in by_face])
        return [cards] if len(cards) == len(wanted) and cards in source else []
    return next(([value] for value in source if _written(kind, value, notation) == wanted), list[Any]())


def _written(kind: str, value: Any, notation: Notation) -> Any:
    return (
        sorted(notation.word(SEVERAL[kind], card) for card in value) if kind in SEVERAL else notation.word(kind, value)
    )
