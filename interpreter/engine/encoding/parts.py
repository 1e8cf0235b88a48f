"""Lays out a game's observation from its rules: which parts it has, and where. docs/research.md lists them."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple, TypeAlias

from ....dsl.library.types import NUMBER, Type, list_of
from ....dsl.typed import steps as typed
from ....dsl.typed.expressions import VariableValue
from ....dsl.typed.order import ordered_zones
from ....dsl.typed.program import Display
from ..errors import SetupError
from ..knowledge.displays import signs_of
from ..model.menus import BETTING_FORMS
from .fields import HANDS, Field
from .vocabulary import Vocabulary

MOST_NUMBERS = 1_000_000
HAND_NUMBERS = 6  # a hand's kind, and five things that it is compared by
_FEWEST_MOVES, _MOST_MOVES = 16, 64

Vector: TypeAlias = "array[float]"
Picks = tuple[str | None, ...]


def zeros(count: int) -> Vector:
    return array("f", bytes(4 * count))


class Part(NamedTuple):
    """Some numbers of an observation. `labels` name its columns, which are the last axis of its `shape`."""

    start: int
    shape: tuple[int, ...]
    labels: tuple[str, ...]

    def of(self, observation: Any) -> Any:
        """This part of an observation, or of each in an array of them."""
        return observation[..., self.start : self.start + prod(self.shape)].reshape(
            *observation.shape[:-1], *self.shape
        )


class Board(NamedTuple):
    """A part with a row for each value. A row's first column is 1 if it has a value, and the field's come next."""

    start: int
    width: int
    field: Field


class Parts:
    """For one game and number of players. All that is a number here is a place in the vector, or in a move's row."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self.code, self.players = vocabulary, vocabulary.code, vocabulary.players
        self.named: dict[str, Part] = {}
        self.size = 0
        self._seats = tuple(f"seat{seat}" for seat in range(self.players))
        self._lay_table()
        self._lay_cards()
        self._lay_values()
        self._lay_told()
        self._lay_moves()
        self.row, self.play = lru_cache(maxsize=4096)(self._row), lru_cache(maxsize=4096)(self._play)
        if self.size > MOST_NUMBERS:
            name, part = max(self.named.items(), key=lambda pair: prod(pair[1].shape))
            raise SetupError(
                f"An observation of this game would have {self.size:,} numbers, and the limit is {MOST_NUMBERS:,}. "
                f"Its largest part is `{name}`, with {prod(part.shape):,}. `view` and `key` have no such limit."
            )

    def _row(self, seat: int, word: str, picks: Picks) -> Vector:
        """A move, with those of its picks that were seen. Nobody may change it."""
        row = zeros(self.move_width)
        row[seat] = row[self.players + self.words[word]] = 1.0
        for column, number in self._picks.marks(" ".join(filter(None, picks))):
            row[self.players + len(self.words) + column] += number
        return row

    def _play(self, seat: int, word: str, card: Picks, source: int, target: int) -> tuple[Vector, int, int, int]:
        """The move's row, and the places of the card in its source, of that zone's unknown cards, and in its target."""
        column, start = self.columns[card[0]], self.zones[source]
        return self._row(seat, word, card), start + column, start + self.columns[None], self.zones[target] + column

    def _add(self, name: str, labels: Sequence[str], rows: int | None = None) -> int:
        part = self.named[name] = Part(
            self.size, (len(labels),) if rows is None else (rows, len(labels)), tuple(labels)
        )
        self.size += prod(part.shape)
        return part.start

    def _board(self, name: str, types: Sequence[Type], rows: int | None) -> Board:
        field = Field(self._vocabulary, types)
        return Board(self._add(name, ("known", *field.labels), rows), 1 + len(field.labels), field)

    def _lay_table(self) -> None:
        code, seats = self.code, self._seats
        self.seat, self.dealer = self._add("seat", seats), self._add("dealer", seats)
        self.to_act, self.still_in = self._add("to_act", seats), self._add("in", seats)
        self.seated, self.deal = self._add("seated", seats), self._add("deal", ("number",))
        self.teams = self._add("team", seats) if code.shows_teams or code.program.teams else None
        has_chips = any("chips" in typed.changes(node) for node in self._vocabulary.nodes)
        self.pot = self._add("pot", ("chips", "bet")) if has_chips else None
        self.chips = self._add("chips", ("stack", "net", "staked", "paid"), self.players) if has_chips else 0

    def _lay_cards(self) -> None:
        code, faces = self.code, self._vocabulary.faces
        self.no_cards, self.empty_zone = zeros(len(faces)).tobytes(), zeros(len(faces) + 1)
        self.columns: dict[str | None, int] = {face: at for at, face in enumerate((*faces, None))}
        self.card_columns = [self.columns[face] for face in code.pack.faces[: code.pack.size]]
        sites, ordered = code.layout.sites[: code.layout.count(self.players)], ordered_zones(code.program)
        self.zones, self.orders = [0] * len(sites), list[tuple[int, int, int]]()  # a zone, its order, its unknown
        for name in code.program.zones:
            numbers = [number for number, site in enumerate(sites) if site.zone.name == name]
            start = self._add(f"zone.{name}", (*faces, "unknown"), len(numbers))
            for row, number in enumerate(numbers):
                self.zones[number] = start + row * len(self.columns)
            if name in ordered:
                start = self._add(f"order.{name}", faces, len(numbers))
                for row, number in enumerate(numbers):
                    self.orders.append((number, start + row * len(faces), self.zones[number] + len(faces)))
        self.held = slice(self._add("held", (*faces, "unknown")), self.size)
        self.face_up, self.mislaid = self._add("face_up", faces), self._add("mislaid", faces)

    def _lay_values(self) -> None:
        program = self.code.program
        self.values: dict[str, Board] = {}
        for each in program.display:
            rows = None if not (each.pile or each.formula.player) else len(self.rows_of(each))
            self.values[each.name] = self._board(f"value.{each.name}", [_spelt_out(each.formula.value.type)], rows)
        self.worth = program.worth and self._board("worth", [_spelt_out(program.worth.value.type)], None)

    def rows_of(self, display: Display) -> list[int]:
        return [sign.number for sign in signs_of(self.code, self.players, display)]

    def _lay_told(self) -> None:
        """A row for each seat or zone that it may be told of, or else one."""
        types, rows = defaultdict[str, list[Type]](list), defaultdict[str, int](lambda: 1)
        speeches: dict[tuple[str, ...], list[typed.Speech]] = {}
        for node in self._vocabulary.nodes:
            if isinstance(node, typed.Announce):
                owner = node.owner or (node.value.owner if isinstance(node.value, VariableValue) else None)
                count = 1 if owner is None else len(self.zones) if owner.type.kind == "pile" else self.players
                types[node.name].append(node.value.type)
                rows[node.name] = max(rows[node.name], count)
            elif isinstance(node, typed.Speech):
                speeches.setdefault(node.words, []).append(node)
        self.told = {name: self._board(f"told.{name}", types[name], rows[name]) for name in types}
        self.said: dict[tuple[str, ...], Board] = {}
        for words, alike in speeches.items():
            groups = [Type("tuple", tuple(value.type for value in each.values)) for each in alike]
            count = self.players if any(each.is_for_each for each in alike) else 1
            self.said[words] = self._board(f"said.{'{}'.join(words)}", groups, count)

    def _lay_moves(self) -> None:
        vocabulary, code = self._vocabulary, self.code
        bets = any(isinstance(node, typed.Bet) for node in vocabulary.nodes)
        forms = code.forms[0 if bets else len(BETTING_FORMS) :]
        words = list(dict.fromkeys([*(form.word for form in forms), *("choose" for form in forms if form.is_secret)]))
        self.words = {word: at for at, word in enumerate(words)}
        self.asked = self._add("asked", words)
        types = [Type("tuple", tuple(map(_picked, choice.slots))) for choice in vocabulary.choices]
        self._picks = Field(vocabulary, [*types, *[NUMBER] * bets])
        labels = (*self._seats, *words, *self._picks.labels)
        self.move_width = len(labels)
        self.recalled = min(max(code.pack.size + self.players, _FEWEST_MOVES), _MOST_MOVES)
        seals = any(isinstance(node, typed.Ask) and node.at_once for node in vocabulary.nodes)
        self.sealed = self._add("sealed", labels) if seals or (code.program.win and code.program.win.declare) else 0
        self.moves = self._add("moves", labels, self.recalled)


def _spelt_out(type: Type) -> Type:
    """A hand that the seat can work out itself is given as the numbers that it is compared by."""
    return Type("tuple", (NUMBER,) * HAND_NUMBERS) if type.kind in HANDS else type


def _picked(slot: typed.Slot) -> Type:
    places = list_of(NUMBER) if slot.least else NUMBER
    return Type("tuple", (places, slot.binding.type)) if slot.by_place else slot.binding.type
