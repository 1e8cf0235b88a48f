"""Gathers the rule file's own words for how things stand: its definitions, names, `worth` and win rule.

What only a strategy uses is left out, so a game is learnt alike with and without its author's advice.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ....dsl.library.types import CARD, CARDS, PLAYER, Type, list_of
from ....dsl.typed.expressions import (
    Binding,
    Convert,
    Definition,
    Expr,
    Local,
    OptionValue,
    Place,
    Use,
    Variable,
    VariableValue,
)
from ....dsl.typed.program import Formula, Program
from ....dsl.typed.steps import Act, Deal, Move
from ....dsl.typed.walk import rules_of, walk

_MOST = 80  # of one kind; with more, compiling would outlast the learning
_SOURCES = 2


@dataclass(frozen=True)
class Measure:
    """`text` is how a strategy would write it. `subject` is the card, or the lot, that it is about."""

    text: str
    value: Expr
    player: Binding | None
    subject: Binding | None = None


@dataclass
class Measures:
    """`main` say what a hand is worth. Those of `each` are also worked out for the other seats."""

    main: list[Measure] = field(default_factory=list[Measure])
    each: list[Measure] = field(default_factory=list[Measure])
    own: list[Measure] = field(default_factory=list[Measure])
    of_card: list[Measure] = field(default_factory=list[Measure])
    of_lot: list[Measure] = field(default_factory=list[Measure])


def measures_of(program: Program, variables: list[Variable]) -> Measures:
    span, found = program.span, Measures()
    me = Binding("player", PLAYER, span)
    player = Local(PLAYER, span, me)
    nodes = list(walk(*rules_of(program), program.grouping, program.worth, *program.display))
    sides = [side.score for side in program.win.sides] if program.win else []
    found.main = _once([_of_formula(each) for each in (program.worth, *sides) if each and each.player])
    found.each = [_of_formula(each) for each in (program.payoff, program.grouping) if each and each.player]
    for name in (each for each in variables if each.owner != "pile"):
        owner = None if name.owner == "table" else player
        (found.each if owner else found.own).append(Measure(name.name, VariableValue(name.type, span, name, owner), me))
    hand = Place(Type("zone", words=frozenset(["hand"])), span, program.zones["hand"], player)
    arguments = {"hand": Convert(CARDS, span, "cards", hand)} if program.zones["hand"].piles is None else {}
    given = (each for node in nodes if isinstance(node, Use) for each in node.arguments)
    known = dict[str, Expr](arguments) | dict(pair for each in given for pair in _plain(each, player))
    for definition in (node for node in nodes if isinstance(node, Definition) and len(node.parameters) < 2):
        found.own += _uses(definition, known, player)
        for subject in definition.parameters:
            if subject.type.sure in (CARD, list_of(CARD)):
                about, text = (found.of_card, "card") if subject.type.sure == CARD else (found.of_lot, "cards")
                value = _use(definition, (Local(subject.type, span, subject),), player)
                about.append(Measure(f"{definition.name}({text})", value, me, subject))
    taken = {each.text for each in found.main}
    found.each = _once([each for each in found.each if each.text not in taken])
    taken |= {each.text for each in found.each}
    found.own = _once([each for each in found.own if each.text not in taken])
    found.of_card, found.of_lot = _once(found.of_card), _once(found.of_lot)
    return found


def sources_of(program: Program) -> list[str]:
    """The table's open zones from which cards go into a hand."""
    found: list[object] = []
    for step in walk(*program.phases):
        if isinstance(step, Move | Deal) and (step.to.type.sure == PLAYER or "hand" in step.to.type.words):
            found += walk(step.cards if isinstance(step, Move) else step.source)
        elif isinstance(step, Act) and step.verb == "swap":
            found += walk(*step.values)
    zones = (node.zone for node in found if isinstance(node, Place) and node.owner is None)
    return list(dict.fromkeys(zone.name for zone in zones if zone.sight == "public" and zone.piles is None))[:_SOURCES]


def _of_formula(formula: Formula) -> Measure:
    return Measure(" ".join(formula.value.span.text.split()), formula.value, formula.player)


def _use(definition: Definition, arguments: tuple[Expr, ...], player: Local) -> Use:
    return Use(definition.body.type, definition.span, definition, arguments, player if definition.player else None)


def _uses(definition: Definition, known: dict[str, Expr], player: Local) -> Iterator[Measure]:
    """One that takes a value is tried on all that the rules give any definition, as in `distance(low)`."""
    if not definition.parameters:
        yield Measure(definition.name, _use(definition, (), player), player.binding)
        return
    for text, argument in known.items():
        if argument.type == definition.parameters[0].type:
            yield Measure(f"{definition.name}({text})", _use(definition, (argument,), player), player.binding)


def _plain(argument: Expr, player: Local) -> list[tuple[str, Expr]]:
    """The argument with its text, if it is one name that means something wherever it stands."""
    match argument:
        case OptionValue():
            return [(argument.name, argument)]
        case Use(arguments=()):
            return [(argument.definition.name, _use(argument.definition, (), player))]
        case Place():
            return [(argument.zone.name, Place(argument.type, argument.span, argument.zone, argument.owner and player))]
        case Convert():
            inner = _plain(argument.value, player)
            return [(text, Convert(argument.type, argument.span, argument.to, value)) for text, value in inner]
        case _:
            return []


def _once(measures: list[Measure]) -> list[Measure]:
    return list({each.text: each for each in measures}.values())[:_MOST]
