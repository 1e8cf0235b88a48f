"""How hands rank: poker's kinds and the game's own, each as a table."""

from ...base.cards import JOKER
from ...base.english import in_words, spoken
from ...library.words import CATEGORIES
from ...typed.expressions import Call, Constant, Expr, Group, Local
from ...typed.rankings import HandKind, Ranking
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import Noun, Piece, Relative, bare
from ..voice import Book, Voice

_POKER = {
    "five_of_a_kind": "five of one rank",
    "straight_flush": "five in sequence, of one suit",
    "four_of_a_kind": "four of one rank",
    "full_house": "three of one rank and two of another",
    "flush": "five of one suit",
    "straight": "five in sequence",
    "three_of_a_kind": "three of one rank",
    "two_pair": "two of one rank and two of another",
    "pair": "two of one rank",
    "high_card": "anything else",
}
_WITHIN = "compare the largest set of one rank first, then any other pair, then the single cards from the highest down"
_LOWS = {
    "ace_to_five": "in an ace-to-five low, aces are low, pairs count against you, and straights and flushes do not",
    "deuce_to_seven": "in a deuce-to-seven low, aces are high, and pairs, straights and flushes all count against you",
}


def rankings(book: Book) -> list[Line]:
    calls = [node for node in book.rules.nodes if isinstance(node, Call)]
    lines: list[Line] = []
    for ranking in (None, *book.program.rankings.values()):
        name = ranking.name if ranking else ""
        uses = [call for call in calls if call.name == "poker" and call.type.ranking == name]
        jokers = JOKER in book.program.deck.faces
        wild = jokers or any(not isinstance(each, Constant) for call in uses for each in call.arguments[1:])
        wilds = sentences("jokers are wild" * jokers, "a wild card stands for any card" * wild)
        if uses and ranking and ranking.kinds:
            lines.append(paragraph(book.worded(name) or [*wilds, *_own(book, ranking)], part=name))
        elif uses:
            lines.append(paragraph(book.worded(name) or [*wilds, *_like_poker(book, ranking, wild)]))
    lows = sentences(*(words for name, words in _LOWS.items() if any(call.name == name for call in calls)))
    lower = sentences("a low is five cards", "compare the highest of each, then the next, and so on: the lower wins")
    return lines + [paragraph(lows + lower)] * bool(lows)


def _like_poker(book: Book, ranking: Ranking | None, wild: bool) -> list[Line]:
    kinds = [name for name in reversed(ranking.names if ranking else CATEGORIES) if wild or name != "five_of_a_kind"]
    if len(book.program.deck.ranks) < 5:
        return sentences("in a poker hand, more cards of one rank beat fewer, and after that the higher cards win")
    straight = "-".join(ranking.lowest_straight).replace("T", "10") if ranking else "A-2-3-4-5"
    rows = (("hand", "cards"), *((spoken(kind), _POKER[kind]) for kind in kinds))
    size = f"a {spoken(ranking.name) if ranking else 'poker'} hand is the best five cards, or all if there are fewer"
    rules = size, f"aces are high, but the lowest straight is {straight}", ("between two hands of one kind,", _WITHIN)
    return [*sentences(*rules, "suits break no ties"), Line("from the best kind to the worst", table=rows)]


def _own(book: Book, ranking: Ranking) -> list[Line]:
    deck, end = book.program.deck, "lower" if ranking.low else "higher"
    lowest, highest = (deck.names.ranks[deck.ranks[at]].name for at in (0, -1)) if deck.ranks else ("", "")
    rows = (("kind", "cards", "between two of these"), *(_kind(book, kind, ranking.low) for kind in ranking.kinds))
    unless = ", unless the table says otherwise" * any(row[2] for row in rows[1:])
    within = f"of two {spoken(ranking.name)} hands of one kind, the {end} cards win{unless}"
    order = f"the {lowest} is the lowest rank, and the {highest} the highest" * (lowest != highest)
    first = "your hand is of the first of these kinds that you can make, and beats all later kinds"
    return [*sentences(within, _WITHIN, order), Line(first, table=rows)]


def _kind(book: Book, kind: HandKind, low: bool) -> tuple[Piece, ...]:
    voice = Voice(book).calling(kind.cards, Noun("card", "cards", True, key=kind.cards, kind="card"))
    fewer = f"{in_words(kind.least)} to" * (kind.least < kind.most)
    cards = fewer, in_words(kind.most), "cards" if kind.most > 1 else "card"
    test = kind.test and Relative(kind.cards, voice.clause(voice.plain(kind.test)))
    what = bare(cards, many=kind.most > 1).but(kind="card").then(test) if test else ("any", cards[1:])
    by = voice.plain(kind.by)
    parts = by.items if isinstance(by, Group) and by.type.kind == "tuple" else (by,)
    deciders = tuple(("; failing that," * bool(at), _decider(voice, each, low)) for at, each in enumerate(parts))
    return spoken(kind.name), what, "" if isinstance(by, Local) else deciders


def _decider(voice: Voice, by: Expr, low: bool) -> Piece:
    end = "lower" if low else "higher"
    if by.type.kind == "truth":
        return f"it {'loses' if low else 'wins'} if", voice.clause(by)
    return f"the {end} cards win" if isinstance(by, Local) else (f"the {end} wins, going by", voice.noun(by))
