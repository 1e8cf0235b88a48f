"""How values and moves are written for people."""

from collections.abc import Mapping, Sequence
from typing import Any

from ....dsl.base.cards import RANK_NAMES, read_number, write_number
from ....dsl.base.english import a, nth, spoken
from ....dsl.library.types import CARDS, HAND_KINDS, NUMBER, Type
from ....dsl.library.words import CATEGORIES
from ....dsl.syntax.lexer import plain_name
from ....dsl.typed.expressions import Call, Expr, Use, VariableValue
from ....dsl.typed.rankings import Ranking
from .. import poker
from ..model.menus import SEVERAL, Form
from ..model.pack import Pack
from ..model.places import number_of
from ..model.zones import Layout
from .hands import hand_name
from .speaker import with_name


class Notation:
    """Every value that a move can hold is one word: `Qh`, `7`, `hearts`, `seat2`, `boxes1`."""

    def __init__(self, pack: Pack, layout: Layout, rankings: Mapping[str, Ranking]) -> None:
        self._pack, self._layout, self._rankings = pack, layout, rankings

    def word(self, kind: str, value: Any) -> str:
        match kind:
            case _ if value is None:
                return "none"
            case "card":
                return self._pack.faces[int(value)]
            case "number":
                return write_number(value)
            case "rank":
                return self._rank_word(self._pack.rank_names[int(value)])
            case "suit":
                return self._pack.suit_names[int(value)] or "none"
            case "place":
                return nth(number_of(value))
            case "player":
                return f"seat{value}"
            case "pile" | "zone":
                site = self._layout.sites[int(value)]
                if site.team is not None:
                    return f"team{site.team + 1}.{site.name}"
                return site.name if site.owner is None else f"seat{site.owner}.{site.name}"
            case "truth":
                return "yes" if value else "no"
            case _:
                return "_".join(str(value).split())

    def _rank_word(self, rank: str) -> str:
        ranks = self._pack.names.ranks
        return ranks[rank].short if rank == "T" and rank in ranks else rank

    def plain(self, kind: str, typed: str) -> str:
        """A typed word as `word` would have written it, if it can be made out."""
        if plain_name(typed) == "none":
            return "none"
        if kind == "number":
            return typed if (number := read_number(typed)) is None else write_number(number)
        if kind == "player" and typed.isdigit():
            return f"seat{typed}"
        if kind in ("place", "places") and typed.isdecimal() and len(typed) < 5:
            return nth(int(typed))
        names = self._pack.names
        if kind == "rank":
            return self._rank_word(names.rank(typed) or typed)
        readers = {"card": names.card, "cards": names.card, "suit": names.suit}
        return (readers[kind](typed) or typed) if kind in readers else plain_name(typed)

    def text(self, type: Type, value: Any) -> str:
        if value is None:
            return "none"
        if type.kind == "number" and value.__class__ is int:  # by far the commonest
            return str(value)
        if ranking := self._rankings.get(type.ranking):
            return hand_name(self._pack, ranking, value) if type.kind == "ranked" else spoken(ranking.names[int(value)])
        if type.kind in HAND_KINDS:
            return poker.name(type.kind, value)
        if type.kind == "rank" and self.word("rank", value) == "T":
            return "10"
        if type.kind == "tuple":
            return ", ".join(self.text(*pair) for pair in zip(type.items, value, strict=True))
        if type.kind == "list":
            between = " " if type.item.kind == "card" else " or " if type.item.kind == "number" else ", "
            return between.join(self.text(type.item, each) for each in value) or "none"
        return spoken(CATEGORIES[int(value)]) if type.kind == "category" else self.word(type.kind, value)

    def told(self, expr: Expr, value: Any) -> str:
        """A number that has a name is told with it: "3 tricks", "a score of 12"."""
        text = self.text(expr.type, value)
        match expr:
            case VariableValue(variable=named) | Use(definition=named, arguments=()) if expr.type == NUMBER:
                return with_name(text, named.name)
            case _ if expr.type.kind == "rank" and value is not None:
                return a(RANK_NAMES.get(name := self._pack.rank_names[int(value)], spoken(name)))
            case Call(name="count", arguments=(counted,)) if counted.type == CARDS:
                return with_name(text, "cards")
            case _:
                return text

    def picks(self, form: Form, value: Any) -> list[tuple[str, Any]]:
        """The kind and value of each word after a move's first."""
        found: list[tuple[str, Any]] = []
        for kind, each in zip(form.kinds, slot_values(form, value), strict=True):
            found += [(SEVERAL[kind], card) for card in each] if kind in SEVERAL else [(kind, each)]
        return found

    def move(self, form: Form, value: Any) -> str:
        return " ".join([form.word, *(self.word(*pick) for pick in self.picks(form, value))])


def slot_values(form: Form, value: Any) -> Sequence[Any]:
    return () if not form.kinds else (value,) if len(form.kinds) == 1 else value
