"""The deck, and what its cards count."""

from collections import Counter

from ...base.cards import JOKER, JOKER_RANK, RANKS, SUITS
from ...base.english import a, in_words, plural, several
from ...base.faces import COLOURS, CardNames
from ...typed.constants import VARIES, Constants
from ...typed.expressions import Best, Call, CardValue, Constant, Operation, Value
from ...typed.program import Deck, Side, ValueTable
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import Listing, Piece, series
from ..phrases import names as naming
from ..voice import Book


def the_deck(book: Book) -> list[Line]:
    deck, nodes = book.program.deck, book.rules.nodes
    order: Piece = "from low to high, the ranks are", series(_runs(deck.names, list(deck.ranks)))
    order = "aces are low and kings high" if deck.ranks == ("A", *RANKS[:-1]) else order
    if deck.ranks[-1:] == ("A",) and deck.ranks == tuple(rank for rank in RANKS if rank in deck.ranks):
        order = "aces are high"
    suits = "the suits come in the order", series(deck.names.suits[suit].name for suit in deck.suits)
    places = (node.arguments[0] for node in nodes if isinstance(node, Call) and node.name == "position")
    suits = suits if any(isinstance(each, Call) and each.name == "suits" for each in places) else ""
    is_ranked = book.is_compared or any(map(_compares_ranks, nodes))
    steps = any(isinstance(node, Call) and node.name in ("next_rank", "previous_rank") for node in nodes)
    round = "the ranks go round, so that the lowest comes next above the highest" * steps
    return sentences(_french(deck) or _own(deck), order if is_ranked else "", round, suits)


def _french(deck: Deck) -> Piece:
    """Nothing, unless it is so many whole decks of French cards."""
    counts = Counter(deck.faces)
    jokers = counts.pop(JOKER, 0)
    if not deck.names.is_french or len(set(counts.values())) != 1 or len(counts) != len(RANKS) * len(SUITS):
        return ""
    copies = max(counts.values())
    cards = "a standard 52-card deck" if copies == 1 else f"{in_words(copies)} standard decks shuffled together"
    return "use", cards, f", with {'a joker' if jokers == 1 else in_words(jokers) + ' jokers'}" * bool(jokers)


def _own(deck: Deck) -> Piece:
    """Suits that hold the same cards are told together."""
    names, counts = deck.names, Counter(deck.names.faces[short] for short in deck.faces)
    alike: dict[tuple[tuple[str, int], ...], list[str]] = {}
    for suit in deck.suits:
        held = {face.rank: count for face, count in counts.items() if face.suit == suit}
        alike.setdefault(tuple((rank, held[rank]) for rank in deck.ranks if rank in held), []).append(suit)
    lots: list[Piece] = []
    for held, suits in alike.items():
        by_count: dict[int, list[str]] = {}
        for rank, count in held:
            by_count.setdefault(count, []).append(rank)
        ranks = (
            ("the" if count == 1 else f"{in_words(count)} each of the", series(_runs(names, ranks)))
            for count, ranks in by_count.items()
        )
        where = "in each of" if suits[1:] else "in", series(names.suits[suit].name for suit in suits)
        lots.append((where, ",", series(ranks)))
    singles = [(names.ranks[face.rank].name, count) for face, count in counts.items() if face.suit is None]
    if singles:
        lots.append(series(a(name) if count == 1 else f"{in_words(count)} {plural(name)}" for name, count in singles))
    cards = several(len(deck.faces), "card")
    return "use", Listing("" if lots[1:] else (f"{cards}:", *lots), f"these {cards}", tuple(lots))


def _runs(names: CardNames, ranks: list[str]) -> list[str]:
    """The ranks' names, with four or more numbers in a row as "1 to 9"."""
    rows: list[list[str]] = []
    for rank in ranks:
        label = names.label(rank)
        is_next = rows and label.isdecimal() and rows[-1][-1] == str(int(label) - 1)
        rows += [] if is_next else [[]]
        rows[-1].append(label if label.isdecimal() else names.ranks[rank].name)
    return [word for row in rows for word in ([f"{row[0]} to {row[-1]}"] if row[3:] else row)]


def _compares_ranks(node: object) -> bool:
    match node:
        case Call(name="runs" | "sequences" | "is_run" | "run_height" | "next_rank" | "previous_rank" | "ranks"):
            return True
        case Call(name="sorted" | "min" | "max"):
            return node.type.holds("card") or node.type.holds("rank")
        case Operation(operator="<" | "<=" | ">" | ">=", operands=(key, _)) | Best(key=key):
            return key.type.holds("rank")
        case _:
            return isinstance(node, Side) and node.score.value.type.holds("rank")


def card_values(book: Book) -> list[Line]:
    nodes = book.rules.nodes
    used = {node.table for node in nodes if isinstance(node, CardValue)}
    used |= {node.value for node in nodes if isinstance(node, Constant) and node.type.kind == "table"}
    tables = (table for table in book.program.tables.values() if table.name in used)
    return [paragraph(book.worded(table.name) or [_values(book, table)]) for table in tables]


def _values(book: Book, table: ValueTable) -> Line:
    constants, deck = Constants(book.program.settings), book.program.deck
    names = deck.names
    known = {
        key: tuple(each for value in values if (each := constants.of(value)) is not VARIES)
        for key, values in table.entries.items()
    }
    groups: dict[tuple[Value, ...], list[str]] = {}
    # As in the engine, a card's own entry comes before its rank's, and that before its suit's.
    for key in sorted(known, key=lambda key: (key in names.suits, key in names.ranks)):
        if key in (*deck.ranks, *deck.suits, *deck.faces) or (key == JOKER_RANK and JOKER in deck.faces):
            groups.setdefault(known[key], []).append(key)
    rows: list[tuple[Piece, Piece]] = [("card", naming.worth(book, table.name))]
    for values, keys in groups.items():
        other = "other" * (keys[0] in names.suits and not names.suits.keys() >= known.keys() - {"others"})
        rows.append(((other, series(_kind(names, key) for key in keys)), _counts(book, table, values)))
    rows += [("any other" if groups else "any", _counts(book, table, known["others"]))] if "others" in known else []
    win = book.program.win
    sides = ", and anew for each part of the pot" * bool(win and win.sides[1:])
    choice = "" if table.is_single else (", which you choose for each card separately", sides)
    return Line(("each card has", a(naming.worth(book, table.name)), choice), table=tuple(rows))


def _kind(names: CardNames, key: str) -> str:
    if key in names.suits:
        return names.suits[key].name + " cards" * (names.suits[key].name in COLOURS)
    return plural(names.ranks[key].name) if key in names.ranks else names.spoken(key)


def _counts(book: Book, table: ValueTable, values: tuple[Value, ...]) -> Piece:
    said = (naming.constant(value, table.type, book.program.deck.names) for value in dict.fromkeys(values))
    return series(said, "or") if values else "its face value"
