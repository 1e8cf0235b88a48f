"""What a table needs before it starts: players, cards, chips, the first values of names, and the options."""

from ...base.english import figure, in_words, several, spoken
from ...library.types import PLAYER, TRUTH, Type
from ...typed.constants import Constants
from ...typed.expressions import Binding, Constant, Expr, Local, Operation, Place, Use, Variable, VariableValue, Zone
from ...typed.options import write_value
from ...typed.program import Option, Program, lasts
from ...typed.steps import Assign, Charge, Pay
from ..authors import has_words, own
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import YOU, Noun, Piece, junction, series
from ..phrases import names
from ..plain.terms import number
from ..voice import Book, Voice
from .cards import the_deck

_ZONE = Type("zone")
_GOING_OUT = "a player who goes out of a deal is passed over in turns, in counting players and in finding a neighbour"
_CREDIT = "play on credit, with no limit to anyone's chips"
_SEEN_BY = {
    "others": "everyone else, but not you, may look at",
    "team": "your whole team may look at",
    "hidden": "nobody, not even you, may look at",
    "public": "everyone sees",
}


def players_and_cards(book: Book) -> list[Line]:
    program, nodes = book.program, book.rules.nodes
    drops_out = book.rules.drops_out and program.max_players > 2
    people = [
        *(book.worded("players") or sentences(_players(book))),
        *(book.worded("teams") or _changing_teams(book)),
        *(book.worded("stacks") or _chips(book)),
        *sentences(_GOING_OUT * drops_out),
        *[own(program.notes)] * bool(program.notes),
    ]
    used = {node.zone.name for node in nodes if isinstance(node, Place)} | {"hand"}
    zones = (_zone(book, zone) for zone in program.zones.values() if zone.name in used)
    cards = [*(book.worded("deck") or the_deck(book)), *sentences(_places(book), *zones, *_lasting(book))]
    return [paragraph(each, ordered=False) for each in (people, cards, sentences(*_first_values(book))) if each]


def _players(book: Book) -> Piece:
    program = book.program
    counts = [n for n in range(program.min_players, program.max_players + 1) if n % (program.teams or 1) == 0]
    span = series(map(str, counts), "or") if program.teams or len(counts) < 3 else f"{counts[0]} to {counts[-1]}"
    teams = f", in {in_words(program.teams)} teams whose members sit alternately" if program.teams else ""
    return "the game is for", span, "player" if counts == [1] else "players", teams


def _changing_teams(book: Book) -> list[Line]:
    grouping = book.program.grouping
    if grouping is None or grouping.player is None:
        return []
    if isinstance(grouping.value, Use) and (worded := book.worded(grouping.value.definition.name)):
        return worded
    voice = Voice(book).addressing(grouping.player)
    key = voice.plain(grouping.value)
    if key.type.kind == "truth":
        one = "you are in one team if", voice.clause(key), ", and otherwise in the other"
        return [Line(("the teams change:", one), part="teams")]
    return [Line(("your team is all the players who have this in common with you:", voice.noun(key)), part="teams")]


def _chips(book: Book) -> list[Line]:
    stacks, owes = book.program.stacks, any(isinstance(node, Charge | Pay) for node in book.rules.nodes)
    start = Constants(book.program.settings).number(stacks.start)
    each = _CREDIT if start is None else f"each starts with {several(start, 'chip')}"
    said = each, ", unless the table agrees otherwise" * (not stacks.fixed)
    short = "if you owe more than you have, you pay what you have" * (owes and start is not None)
    return sentences(said, short) if owes or book.rules.has_pot or start is not None else []


def _places(book: Book) -> Piece:
    """The table's own zones, so that the steps do not spring their names on the reader."""
    named = book.named - book.rules.one_card - {"deck", "table"}
    zones = (name for name, zone in book.program.zones.items() if not (zone.per_player or zone.piles))
    places = [names.called(Voice(book), name, _ZONE, None) for name in zones if name in named]
    return ("leave room on the table for", series(places)) if places and not book.is_compared else ""


def _zone(book: Book, zone: Zone) -> Piece:
    whose = YOU.owns("team") if zone.per_team else YOU if zone.per_player else None
    name = names.called(Voice(book), zone.name, _ZONE, whose)
    if zone.piles:
        return name.does("be", f"{in_words(zone.piles)} piles side by side" if zone.piles > 1 else "one pile")
    is_usual = not zone.per_player or zone.sight == "private"
    return "" if is_usual else (_SEEN_BY[zone.sight], name)


def _lasting(book: Book) -> list[Piece]:
    program = book.program
    kept = [names.title(name, _ZONE) for name, zone in program.zones.items() if lasts(program, zone) and name != "deck"]
    stay = ("between deals, nothing is cleared from", series(kept)) if kept else ""
    under = f"the deck is not shuffled between deals, and the {'other ' * bool(kept)}cards go under it"
    return [stay, under * lasts(program, program.zones["deck"])]


def _first_values(book: Book) -> list[Piece]:
    """What the names start as, unless that is never looked at; and which of them outlast a deal."""
    first: dict[Variable, object] = {}
    for node in book.rules.nodes:
        if isinstance(node, Assign | VariableValue):
            first.setdefault((node.target if isinstance(node, Assign) else node).variable, node)
    starts, kept = dict[str, list[Piece]](), list[Piece]()
    spoken_of = " ".join(book.sentences.values())
    for variable, formula in book.program.variables.items():
        start, use = book.rules.simplifier.expr(formula.value), first.get(variable)
        owner = formula.player or Binding("player", PLAYER, variable.span)
        voice = Voice(book).calling(owner, Noun("pile", article="each") if variable.owner == "pile" else YOU)
        whose = None if variable.owner == "table" else Local(owner.type, variable.span, owner)
        value = VariableValue(variable.type, variable.span, variable, whose)
        is_reset = use in book.rules.resets
        is_told = variable.name in book.named or (use and not variable.each_deal)
        is_spoken_of = has_words(spoken_of, "the " * (not use or start.type.kind != "number") + spoken(variable.name))
        is_needed = (is_told or is_spoken_of) and variable not in book.explained
        is_blank = isinstance(start, Constant) and not start.value
        is_set_first = isinstance(use, Assign) and use.verb == "set" and start.type.kind == "number"
        if is_needed and not is_reset and not (is_blank and (is_set_first or variable.name not in book.named)):
            when = "each deal" if variable.each_deal and book.rules.has_deals else "the game"
            starts.setdefault(when, []).append(_starting(voice, value, start))
        if use and not variable.each_deal and book.rules.has_deals and not is_reset:
            kept.append(voice.noun(value).but(key=None))
    said = ((f"at the start of {when},", junction(each)) for when, each in starts.items())
    return [*said, ("from deal to deal, keep track of", series(kept)) if kept else ""]


def _starting(voice: Voice, value: VariableValue, start: Expr) -> Piece:
    if isinstance(start, Constant) and start.value == ():
        return voice.clause(Operation(TRUTH, value.span, "is empty", (value,)))
    if isinstance(start, Constant) and (start.value is None or not value.type.maybe):
        return voice.clause(Operation(TRUTH, value.span, "is", (value, start)))
    return voice.noun(value).does("be", voice.noun(start))


def options(book: Book) -> list[Line]:
    program = book.program
    parts = {part.name for part in (*program.phases, *program.procedures)}
    rows = [(spoken(name), setting(program, name), _others(book, option)) for name, option in program.options.items()]
    notes = [line for name in program.options if name not in parts for line in book.worded(name)]
    table = (("option", "on this sheet", "or else"), *rows)
    return [Line(table=table), *notes] if rows else []


def setting(program: Program, name: str) -> str:
    value, type = program.settings[name], program.options[name].type
    return spoken(write_value(value)) if type.kind == "word" else names.constant(value, type, program.deck.names)


def _others(book: Book, option: Option) -> Piece:
    others = [each for each in option.allowed if each != book.program.settings[option.name]]
    if option.type.kind == "truth":
        return "no" if book.program.settings[option.name] else "yes"
    if others and option.type.kind not in ("rank", "suit"):
        return series((spoken(write_value(each)) for each in others), "or")
    least, most = number(option.least), number(option.most)
    return "" if least is None or most is None else f"{figure(least)} to {figure(most)}"
