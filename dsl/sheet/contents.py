"""Puts the sections of a sheet together, in the order in which a table needs them."""

from collections.abc import Iterator
from typing import Literal

from ..base.english import capital, figure, in_words, listed, spoken
from ..typed.author_text import filled
from ..typed.program import Phase, Program
from ..typed.prose import outdating
from ..typed.steps import Ask, Bet, Choice
from ..typed.walk import walk
from .authors import has_words, own
from .document import Remark, Section, Sheet
from .grammar.layout import Layout, Line, paragraph, sentences
from .phrases.book import open_book
from .sections import setup, winning
from .sections.betting import betting
from .sections.cards import card_values
from .sections.glossary import glossary
from .sections.rankings import rankings
from .sections.sample_game import example
from .sentences.steps import tell
from .voice import Book, Voice

EXAMPLE, OPTIONS, VALUES, TERMS = "An example", "What a table may change", "Card values", "Words used here"


def rule_sheet(program: Program, beside: Program | None = None) -> Sheet:
    """The rules as they are played with the program's present options.

    A sheet that is to be compared with that of a game `beside` it is laid out like that one, and phase by phase.
    """
    book, layout = open_book(program, *[beside] if beside else []), Layout()
    phases = [phase for phase in program.phases if book.rules.phases[phase] and phase.name not in book.removed]
    before = [phase for phase in phases if not phase.after_win]
    deciding = (any(isinstance(node, Ask | Bet) for node in walk(*book.rules.phases[phase])) for phase in before)
    dealing = 0 if beside else next((index for index, decides in enumerate(deciding) if decides), 0)
    # The deal is short, and reads best without the names of its phases.
    deal = [line for phase in before[:dealing] for line in _phase(book, phase).under]
    play = [_phase(book, phase) for phase in before[dealing:]]
    bets, wins = betting(book), winning.winning(book)
    after, ending = [_phase(book, phase) for phase in phases if phase.after_win], winning.ending(book)
    values, hands, shown = card_values(book), rankings(book), example(book)
    glossary(book)  # first, since a name that only the glossary uses needs its first value too
    setting, options = setup.players_and_cards(book), setup.options(book)
    routines, terms = glossary(book)
    setting += sentences(f"the game's own terms are explained under “{TERMS}”" * (bool(terms) and not beside))
    played = (lines for name, lines in program.rulings.items() if book.rules.plays(name))
    rulings = [own(filled(line, program)) for lines in played for line in lines]
    contents: list[tuple[str, list[Line], Literal["paragraphs", "steps", "list"]]] = [
        ("Players and cards", setting, "paragraphs"),
        (VALUES, values, "paragraphs"),
        ("How hands rank", hands, "paragraphs"),
        ("The deal", [paragraph(deal)] * bool(deal), "paragraphs"),
        ("The play", play, "steps" if play[1:] else "paragraphs"),
        ("Steps with a name", routines, "list"),
        ("Betting", bets, "paragraphs"),
        ("Who wins", wins, "paragraphs"),
        ("Settling up", after, "paragraphs"),
        ("How the game ends", ending, "paragraphs"),
        (TERMS, terms, "list"),
        ("House rulings", rulings, "list"),
        (OPTIONS, options, "paragraphs"),
        (EXAMPLE, shown, "paragraphs"),
    ]
    sections = tuple(Section(title, layout.items(lines), style) for title, lines, style in contents if lines)
    return Sheet(program.name, _summary(program), sections, tuple(_remarks(book, layout)))


def _phase(book: Book, phase: Phase) -> Line:
    lines = book.worded(phase.name, phase) or tell(Voice(book), book.rules.phases[phase])
    return paragraph(lines, capital(spoken(phase.name)), phase.name)


def _summary(program: Program) -> str:
    """It was written for the usual options, and goes if the table has changed a rule, or a number that it names."""
    changed = [option for name, option in program.options.items() if program.settings[name] != option.default]
    numbers = {say(each.default) for each in changed if type(each.default) is int for say in (figure, in_words)}
    is_named = has_words(program.summary, *numbers)
    return "" if is_named or any(each.type.kind != "number" for each in changed) else program.summary


def _remarks(book: Book, layout: Layout) -> Iterator[Remark]:
    program = book.program
    spans = {part.name: part.span for part in (*program.phases, *program.procedures, *program.definitions)}
    spans |= {name: ranking.span for name, ranking in program.rankings.items()}
    spans = {node.word: node.span for node in book.rules.nodes if isinstance(node, Choice)} | spans
    crowded = (name for name, each in book.terms.items() if len(each.parameters) + bool(each.player) > 2)
    clumsy = dict.fromkeys(crowded, "its name does not say what its values are for") | book.clumsy | layout.clumsy
    for name, reason in clumsy.items():
        if name:
            yield Remark(spans.get(name, program.span), f"`{name}` needs a line under `wording`: {reason}.")
    for prose in program.prose:
        if book.rules.plays(prose.name) and (options := outdating(program, prose)):
            what, names = prose.kind.removesuffix("s"), listed(options, "and")
            yield Remark(prose.span, f"The {what} for `{prose.name}` is left out, since it does not follow {names}.")
