"""The checked program: all that the engine, the rule sheet and the editor know of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..base.bundle import Bundle
from ..base.cards import Number
from ..base.faces import CardNames
from ..base.source import Span
from ..library.types import NUMBER, Type
from .expressions import Binding, Definition, Expr, Value, Variable, Zone
from .rankings import Ranking
from .steps import Procedure, Steps


@dataclass(frozen=True, eq=False)
class Option:
    """A number with `least` or `most` must be `whole` unless its default or a bound is a fraction."""

    name: str
    type: Type
    default: Value
    least: Expr | None
    most: Expr | None
    allowed: tuple[Value, ...]
    whole: bool
    span: Span


# Words by cases: the first whose condition holds, or that has none, is taken.
Listing = tuple[tuple[Expr | None, tuple[str, ...]], ...]


@dataclass(frozen=True, eq=False)
class DeckPart:
    """Every rank in every suit, and some `singles` with their counts. `by_rank` is `copies` given as a table."""

    ranks: Listing
    suits: Listing
    without: Listing
    copies: Expr | None
    by_rank: Mapping[str, Expr]
    singles: Mapping[str, Expr]
    jokers: Expr | None
    span: Span


@dataclass(frozen=True, eq=False)
class Deck:
    """`faces`, `ranks` and `suits` are what it holds with the program's settings. `ranks` run from the lowest up."""

    parts: tuple[DeckPart, ...]
    names: CardNames
    span: Span
    faces: tuple[str, ...] = ()
    ranks: tuple[str, ...] = ()
    suits: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class ValueTable:
    """By card, rank, suit or `others`: the values to choose from, where none at all means the card's number."""

    name: str
    entries: Mapping[str, tuple[Expr, ...]]
    span: Span
    type: Type = NUMBER

    @property
    def is_single(self) -> bool:
        return all(len(values) < 2 for values in self.entries.values())


@dataclass(frozen=True, eq=False)
class Formula:
    """An expression that stands alone. `player` is set if it speaks of one, and a pile's has that pile."""

    value: Expr
    player: Binding | None = None


@dataclass(frozen=True, eq=False)
class Phase:
    name: str
    steps: Steps
    after_win: bool
    span: Span


@dataclass(frozen=True, eq=False)
class Limits:
    """Of a betting round, for the player to act: what a bet or raise adds. None is no limit."""

    least: Formula
    most: Formula | None
    raises: Formula | None
    bring_in: Formula | None
    to_open: Formula | None
    half_bet_rule: Formula | None
    nothing_between: Formula | None


@dataclass(frozen=True, eq=False)
class Stacks:
    """`side_pots` is None unless the rules say."""

    start: Expr | None
    least: Expr | None
    fixed: bool
    side_pots: bool | None


@dataclass(frozen=True, eq=False)
class Side:
    """One way to win a share of the pot. A game with only one leaves it unnamed.

    A player whose `score` is none does not qualify. `told` is what the winner is said to win with.
    """

    name: str
    highest: bool
    score: Formula
    told: Formula | None
    among: Expr | None
    share: Expr | None
    span: Span


@dataclass(frozen=True, eq=False)
class Win:
    """With no sides, only a last player left wins."""

    sides: tuple[Side, ...]
    among: Expr | None
    declare: Expr | None
    ties_share: bool
    span: Span


@dataclass(frozen=True, eq=False)
class Display:
    """One with a `pile` is shown on each pile, and its player is the pile's owner."""

    name: str
    formula: Formula
    private: bool
    pile: Binding | None = None


@dataclass(frozen=True, eq=False)
class Advice:
    """One line of a strategy, checked for one choice with this word, whose slots have the types `slots`."""

    word: str
    slots: tuple[Type, ...]
    player: Binding
    offered: Binding
    picks: tuple[Expr, ...]
    test: Expr | None
    span: Span


@dataclass(frozen=True)
class ExampleMove:
    """With no seat, it is for whoever is to act. A `refused` move must be illegal."""

    seat: int | None
    text: str
    refused: bool
    span: Span


@dataclass(frozen=True, eq=False)
class Example:
    """A game from its start; or, if it has a `pot`, a showdown alone.

    `hands` and `table` are the cards that get dealt, or that lie there at the showdown. A key of `table` or
    `given` is a name, with the seat if it is a player's.
    """

    title: str
    players: int
    options: Mapping[str, Value]
    stacks: tuple[int, ...] | None
    decks: tuple[tuple[str, ...], ...]
    hands: tuple[tuple[str, ...], ...]
    table: Mapping[tuple[str, int | None], tuple[str, ...]]
    moves: tuple[ExampleMove, ...]
    declared: tuple[str | None, ...]
    given: Mapping[tuple[str, int | None], str]
    pot: int | None
    paid: tuple[int, ...] | None
    awards: tuple[Number, ...] | None
    payoffs: tuple[Number, ...] | None
    to_act: tuple[int, ...] | None
    expect: tuple[Expr, ...]
    span: Span
    ends: bool = False


@dataclass(frozen=True, eq=False)
class Prose:
    """The wording or the rulings of one part. Each of its `lines` has cases, of which the first that holds is taken.

    A case with no words removes the part from the sheet. The author vouches for what holds `always`; the rest was
    `written_for` the options' defaults in its own file.
    """

    kind: Literal["wording", "rulings"]
    name: str
    lines: tuple[tuple[tuple[Expr | None, str], ...], ...]
    always: bool
    written_for: Mapping[str, Value]
    span: Span

    @property
    def is_sentences(self) -> bool:
        return self.kind == "wording" and any(text.endswith(".") for line in self.lines for _, text in line)


@dataclass(frozen=True, eq=False)
class Program:
    """`settings` are the options' values: their defaults, until `options.with_options` gives others.

    `teams` is how many fixed teams there are. Where they change, `grouping` is what a team's players have in common.
    `rulings` and `wording` are as much of the `prose` as holds with these settings.
    """

    id: str
    name: str
    summary: str
    notes: str
    family: str
    min_players: int
    max_players: int
    teams: int | None
    grouping: Formula | None
    options: Mapping[str, Option]
    settings: Mapping[str, Value]
    deck: Deck
    tables: Mapping[str, ValueTable]
    rankings: Mapping[str, Ranking]
    zones: Mapping[str, Zone]
    variables: Mapping[Variable, Formula]
    definitions: tuple[Definition, ...]
    procedures: tuple[Procedure, ...]
    phases: tuple[Phase, ...]
    betting: Mapping[str, Limits]
    stacks: Stacks
    win: Win | None
    until: Expr | None
    next_dealer: Expr | None
    payoff: Formula | None
    worth: Formula | None
    display: tuple[Display, ...]
    track: Mapping[str, Expr]
    strategies: Mapping[str, tuple[Advice, ...]]
    rulings: Mapping[str, tuple[str, ...]]
    wording: Mapping[str, str]
    prose: tuple[Prose, ...]
    examples: tuple[Example, ...]
    bundle: Bundle
    span: Span


def lasts(program: Program, zone: Zone) -> bool:
    """Whether, with these options, the zone keeps its cards from deal to deal."""
    return bool(program.settings.get(zone.lasts) if isinstance(zone.lasts, str) else zone.lasts)
