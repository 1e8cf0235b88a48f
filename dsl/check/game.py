"""Checks a whole game and puts the program together.

A name that starts as `none` or `empty` gets its type from what it is set to, which may come after its first
use. So the game is checked again whenever such a type has grown, and only the last pass reports.
"""

from pathlib import PurePath

from ..base.source import Span
from ..diagnostics.report import Report, TooMuchError, nearest
from ..library.types import NONE, NUMBER, PLAYER, TRUTH, UNKNOWN, Type
from ..loader.imports import Gathered
from ..syntax.lexer import plain_name
from ..typed.options import with_options
from ..typed.program import Phase, Program
from ..typed.steps import Bet, Choice
from ..typed.walk import walk
from . import declarations, seating, settings
from .cards.deck import deck
from .cards.names import card_names
from .cards.tables import tables
from .commentary.example_blocks import examples
from .commentary.prose import prose
from .context import Context, Scope
from .rankings import declare_rankings, rankings
from .statements import steps
from .strategies import Forms, forms_of, strategies
from .unused import check_unreached, report_unused, unused_parts

_PASSES = 6
_FEW_MOVES = 30


def check_game(gathered: Gathered, report: Report) -> Program | None:
    """The program, as far as it could be made out: it is sound only if there are no errors."""
    widened: dict[str, Type] = {}
    context, program = _pass(gathered, widened, True, report, 0)
    known: dict[str, Type] = {}
    for number in range(2, _PASSES + 1):
        if widened == known or program is None:
            break
        known = dict(widened)
        context, program = _pass(gathered, widened, number < _PASSES, report, context.phrases)
    # The step that would have given a name its type may be the faulty one. Then its uses are no further mistakes.
    untyped = [name for name, each in context.variables.items() if each.type == NONE or each.type.holds("nothing")]
    if program and untyped and context.report.errors:
        in_doubt = [name for name in untyped if context.lost or not gathered.rules.whole or name in context.set_badly]
        quieter = _pass(gathered, widened | dict.fromkeys(in_doubt, UNKNOWN), False, report, context.phrases)
        context, program = quieter if quieter[0].report.errors else (context, program)
    report.become(context.report)
    return program


def _pass(
    gathered: Gathered, widened: dict[str, Type], may_widen: bool, report: Report, phrases: int
) -> tuple[Context, Program | None]:
    context = Context(gathered.rules, widened, may_widen, report.copy(), phrases)
    try:
        return context, _program(context, gathered)
    except TooMuchError:
        return context, None


def is_library(program: Program) -> bool:
    """A file with no players is only there to be used by games. If it has phases, it lies in a folder `lib`."""
    return program.max_players == 0


def _program(context: Context, gathered: Gathered) -> Program:
    rules, report = context.rules, context.report
    heading = {key: line.text.strip() for key, line in rules.heading.items()}
    players = declarations.player_range(rules.heading["players"], report) if "players" in heading else None
    in_lib = PurePath(rules.span.source.name).parent.name == "lib"
    is_game = "players" in heading or (bool(rules.parts["phases"]) and not in_lib)
    if is_game and rules.whole and not ("players" in heading and rules.parts["phases"]):
        context.fail("missing-key/phases" if "players" in heading else "missing-key/players", rules.span)
    context.cards = card_names(context)
    seating.read_teams(context)
    declarations.option_types(context)
    seating.zones(context)
    tables(context)
    declare_rankings(context)
    variables = declarations.variables(context)
    phases = tuple(
        Phase(name, steps(context, part.body.body, Scope()), bool(part.place), part.key)
        for name, part in rules.parts["phases"].items()
    )
    win = settings.win(context)
    nodes = list(walk(*phases))
    forms = forms_of(
        [node for node in nodes if isinstance(node, Choice)],
        any(isinstance(node, Bet) for node in nodes),
        win,
    )
    options = declarations.options(context)
    stem = PurePath(rules.span.source.name).stem
    program = Program(
        id=stem,
        name=heading.get("name", stem),
        summary=heading.get("summary", ""),
        notes=heading.get("notes", ""),
        family=heading.get("family", ""),
        min_players=players[0] if players else 0,
        max_players=players[1] if players else 0,
        teams=seating.fixed_teams(context, players),
        grouping=seating.changing_teams(context),
        options=options,
        settings={name: option.default for name, option in options.items()},
        deck=deck(context),
        tables=context.tables,
        rankings=rankings(context),
        zones=context.zones,
        variables=variables,
        phases=phases,
        betting=settings.betting(context),
        stacks=settings.stacks(context),
        win=win,
        until=settings.setting(context, "until", TRUTH),
        next_dealer=settings.setting(context, "next dealer", PLAYER),
        payoff=settings.formula(context, "payoff", NUMBER),
        worth=settings.formula(context, "worth"),
        display=settings.display(context),
        track=settings.track(context),
        strategies=strategies(context, forms),
        examples=examples(context, players[0] if players else 0, win),
        rulings={},
        wording={},
        prose=prose(context, options, list(gathered.bundle.files)),
        definitions=tuple(context.definitions.values()),
        procedures=tuple(context.procedures.values()),
        bundle=gathered.bundle,
        span=rules.span,
    )
    unused = unused_parts(context)
    check_unreached(context, gathered.libraries)
    if is_game:
        _check_move_words(context, forms, program)
        report_unused(context, unused)
    if len(options) == len(context.options) and rules.whole:
        program = with_options(program, {}, report)
    return program


def _check_move_words(context: Context, forms: Forms, program: Program) -> None:
    """The words after `chose`, and those that the moves of the examples begin with."""
    if context.lost or not context.rules.whole:
        return
    known = {*forms, *(node.word for node in walk(*context.procedures.values()) if isinstance(node, Choice))}
    for word, span in context.chosen_words:
        if word not in known:
            context.report.unknown("unknown-name/move", span, word, sorted(known))
    for move in (move for example in program.examples for move in example.moves):
        word = plain_name(move.text.split()[0])
        # An example may well show that the game has no such move, but a misspelt one would show nothing.
        if word in known or (move.refused and not (len(known) <= _FEW_MOVES and nearest(word, sorted(known)))):
            continue
        at = move.span.start + max(move.span.text.find(move.text), 0)
        span = Span(move.span.source, at, min(at + len(word), move.span.end))
        context.report.unknown("unknown-name/move", span, word, sorted(known))
