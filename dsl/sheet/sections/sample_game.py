"""One of the file's own examples, in words."""

from itertools import groupby
from string import digits

from ...base.cards import Number
from ...base.english import capital, figure, ordinal, several, singular, spoken
from ...library.types import Type
from ...typed.program import Example, ExampleMove, Program
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import Listing, Noun, Piece, bare, series
from ..grammar.speaker import text
from ..phrases import names
from ..voice import Book, Voice

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
_MOVES, _BREATH = 20, 20  # the most moves in an example, and the words after which their sentence ends
_VERBS = {
    "check", "bet", "call", "raise", "fold", "stay", "drop", "play", "discard", "pass", "hit", "stand", "keep", "swap",
    "bid", "draw", "wager", "lead", "knock", "accept", "challenge", "double", "split", "ask",
}  # fmt: skip


def example(book: Book) -> list[Line]:
    """The one that shows most, of those that are played with this sheet's options."""
    program = book.program
    defaults = {name: option.default for name, option in program.options.items()}
    fitting = [each for each in program.examples if defaults | dict(each.options) == dict(program.settings)]
    best = max(filter(_can_be_told, fitting), key=_telling, default=None)
    return [paragraph(sentences(*_told(book, best)), capital(best.title).rstrip("."))] if best else []


def _can_be_told(example: Example) -> bool:
    is_short = len(example.moves) <= _MOVES and sum(map(len, example.decks)) <= _MOVES and len(example.decks) < 2
    is_plain = example.players <= len(_NAMES) and not (example.paid or example.stacks or example.given)
    return bool(example.awards or example.payoffs or example.expect) and is_plain and is_short


def _telling(example: Example) -> tuple[object, ...]:
    is_won = any(example.awards or example.payoffs or ())
    has_cards = bool(example.hands) and all(example.hands)
    return is_won or has_cards, not example.decks, is_won, has_cards, example.pot is not None


def _cards(book: Book, faces: tuple[str, ...]) -> Piece:
    """Only the French suits have signs that every reader knows."""
    look = book.program.deck.names
    said = tuple(map(look.spoken, faces))
    return " ".join(map(look.drawn, faces)) if look.is_french else Listing(series(said), "these cards", said)


def _told(book: Book, example: Example) -> list[Piece]:
    seats = [_player(seat) for seat in range(example.players)]
    said: list[Piece] = [(series(seats), "play, and", seats[-1], "deals") if seats[1:] else (seats[0], "plays alone")]
    said = said if example.pot is None else [f"the pot holds {several(example.pot, 'chip')}"]
    said += [("the deck begins with", _cards(book, deck)) for deck in example.decks]
    for name, cards, word in zip(seats, example.hands, example.declared, strict=False):
        held: list[Piece] = [("gets" if example.pot is None else "holds", _cards(book, cards))] * bool(cards)
        held += [] if word is None else ["has folded" if word == "folded" else f"declares “{spoken(word)}”"]
        said += [(name, series(held))] if held else []
    for (zone, seat), cards in example.table.items():
        place = _place(book, zone, None if seat is None else _player(seat))
        said.append(place.does("be" if place.many or zone in book.rules.one_card else "have", _cards(book, cards)))
    said += _moves(book, [move for move in example.moves if not move.refused])
    if example.awards or example.payoffs:
        return said + _result(book.program, example)
    voice = Voice(book, {f"seat {seat}": name for seat, name in enumerate(seats)})
    tests = (voice.clause(voice.plain(test)) for test in example.expect)
    return said + [("after that," * (not index), test) for index, test in enumerate(tests)]


def _player(seat: int) -> Noun:
    return bare(_NAMES[seat] if seat < len(_NAMES) else f"seat {seat}")


def _place(book: Book, name: str, whose: Noun | None) -> Noun:
    """A zone; or one of its piles, such as `melds1`."""
    if name in book.program.zones:
        return names.called(Voice(book), name, Type("zone"), whose)
    zone = name.rstrip(digits)
    return Noun(singular(spoken(zone)), before=(ordinal(int(name[len(zone) :])),), owner=whose)


def _named(book: Book, word: str) -> Piece:
    """A word of a move, which may be a seat or a pile, such as `seat0.melds1`."""
    first, _, pile = word.partition(".")
    whose = _player(int(first[4:])) if first.startswith("seat") and first[4:].isdecimal() else None
    pile = pile if whose else word
    zone = book.program.zones.get(pile.rstrip(digits))
    return ("on", _place(book, pile, whose)) if zone and zone.piles and pile[-1] in digits else whose or spoken(word)


def _moves(book: Book, moves: list[ExampleMove]) -> list[Piece]:
    breaths: list[list[Piece]] = []
    for move in moves:
        said = _move(book, move)
        breaths += [] if breaths and len(text((*breaths[-1], said)).split()) <= _BREATH else [[]]
        breaths[-1].append(said)
    return [series(each) for each in breaths]


def _move(book: Book, move: ExampleMove) -> Piece:
    look, (word, *words) = book.program.deck.names, move.text.split()
    rest: list[Piece] = []
    for are_cards, run in ((key, list(run)) for key, run in groupby(words, lambda each: bool(look.card(each)))):
        seats = (_named(book, each) for each in run)
        rest.append(_cards(book, tuple(filter(None, map(look.card, run)))) if are_cards else tuple(seats))
    who = bare("the next player") if move.seat is None else _player(move.seat)
    if word not in _VERBS:
        return who.does("choose", f"“{spoken(word)}”", ("with", *rest) if rest else "")
    return who.does(word, "to" * (word == "raise"), *rest or ["nothing" * (word == "discard")])


def _result(program: Program, example: Example) -> list[Piece]:
    groups: dict[Number, list[Piece]] = {}
    for name, result in zip(_NAMES, example.awards or example.payoffs or (), strict=False):
        groups.setdefault(result, []).append(name)
    said: list[Piece] = []
    for result, players in sorted(groups.items(), key=lambda group: -group[0]):
        who = bare(series(players), many=bool(players[1:]))
        if program.payoff and not example.awards:
            said.append(who.does("end", f"with a result of {figure(result)}"))
        elif result:
            verb = "take" if example.awards else "win" if result > 0 else "lose"
            said.append(who.does(verb, several(abs(result), "chip"), "each" * who.many))
    return said or ["nobody wins anything"]
