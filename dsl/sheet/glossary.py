"""The names that the sheet has used and not yet explained."""

from collections.abc import Callable

from ..expressions import Binding, Cases, Constant, Definition, Expr, Local, Use, Variable, VariableValue
from ..steps import Assign, Procedure
from ..types import PLAYER
from ..walking import walk
from . import conditions, nouns
from .document import Item
from .english import YOU, Noun, a, capital, sentence, several, singular, spoken
from .layout import paragraph
from .steps import tell
from .voice import Book, Voice


def glossary(book: Book) -> list[Item]:
    """Explaining one name may use others, which are explained in their turn."""
    items: list[Item] = []
    done: set[Definition | Procedure] = set()
    while waiting := [part for part in (*book.routines.values(), *book.terms.values()) if part not in done]:
        done.add(part := waiting[0])
        if isinstance(part, Procedure):
            items.append(_routine(book, part))
        elif part.name not in book.defined:
            items.append(_term(book, part))
    return items


def _voice(book: Book, part: Definition | Procedure) -> Voice:
    voice = Voice(book).calling(part.player, YOU)
    for parameter in part.parameters:
        voice = voice.also_calling(parameter, Noun(f"that {_kind(parameter)}", parameter.type.kind == "list"))
        if parameter.type.kind == "list":
            voice = voice.also_calling(parameter, Noun(f"those {_kind(parameter)}", True))
    return voice


def _kind(parameter: Binding) -> str:
    return nouns.title(parameter.name, parameter.type).text


def _given(parameter: Binding) -> Noun:
    return Noun(f"some {_kind(parameter)}", True) if parameter.type.kind == "list" else Noun(a(_kind(parameter)))


def _routine(book: Book, procedure: Procedure) -> Item:
    lead = capital(spoken(procedure.name))
    if procedure.parameters:
        lead += f", for {' and '.join(_given(each).text for each in procedure.parameters)}"
    return paragraph(lead, tell(_voice(book, procedure), book.simplifier.steps(procedure.steps)))


def _term(book: Book, definition: Definition) -> Item:
    voice, body = _voice(book, definition), book.simplifier.body(definition)
    opening = voice
    for parameter in definition.parameters:
        opening = opening.also_calling(parameter, _given(parameter))
    arguments = tuple(Local(each.type, each.span, each) for each in definition.parameters)
    player = definition.player and Local(definition.player.type, definition.span, definition.player)
    use = Use(body.type, definition.span, definition, arguments, player)
    if body.type.kind == "truth":
        head = opening.clause(use)
        texts = _by_cases(voice, body, lambda case: _when(voice, head, case))
    else:
        name = opening.noun(use)
        if isinstance(body, Cases):
            cases = [f"{voice.noun(result)} if {voice.clause(test)}" for test, result in body.cases]
            meaning = f"{'; otherwise '.join(cases)}; and otherwise {voice.noun(body.otherwise)}"
        else:
            meaning = str(voice.noun(body))
        texts = [name.does(f"are {meaning}")]
    return Item(" ".join((*map(sentence, texts), *book.take_notes())))


def _when(voice: Voice, head: str, test: Expr) -> str:
    if isinstance(test, Constant):
        return head if test.value else f"it is never so that {head}"
    return f"{head} when {voice.clause(test)}"


def _by_cases(voice: Voice, body: Expr, say: Callable[[Expr], str]) -> list[str]:
    if not isinstance(body, Cases):
        return [say(body)]
    cases = [f"if {voice.clause(test)}, {say(result)}" for test, result in body.cases]
    return [cases[0], *(f"otherwise, {case}" for case in cases[1:]), f"otherwise {say(body.otherwise)}"]


def first_values(book: Book, nodes: list[object]) -> list[str]:
    """What the names start as, unless that is nothing or is never looked at."""
    first: dict[Variable, object] = {}
    for node in nodes:
        if isinstance(node, Assign | VariableValue):
            first.setdefault((node.target if isinstance(node, Assign) else node).variable, node)
    texts: list[str] = []
    for variable, formula in book.program.variables.items():
        start, use = book.simplifier.expr(formula.value), first.get(variable)
        is_reset = isinstance(use, Assign) and use.verb == "set" and not _reads(use.value, variable)
        is_nothing = isinstance(start, Constant) and not start.value
        if use and not (is_reset or is_nothing or variable in book.idle or variable in book.explained):
            texts.append(_first_value(book, variable, start, formula.player))
    return texts


def _reads(value: Expr, variable: Variable) -> bool:
    return any(isinstance(node, VariableValue) and node.variable is variable for node in walk(value))


def _first_value(book: Book, variable: Variable, start: Expr, player: Binding | None) -> str:
    owner = player or Binding("player", PLAYER, variable.span)
    voice = Voice(book).calling(owner, Noun("each pile") if variable.owner == "pile" else YOU)
    whose = None if variable.owner == "table" else Local(owner.type, variable.span, owner)
    value, count = VariableValue(variable.type, variable.span, variable, whose), nouns.number(start)
    when = "each deal" if variable.each_deal and book.program.until else "the game"
    if variable.type.kind == "truth" and isinstance(start, Constant):
        return f"At the start of {when}, {voice.clause(value)}."
    if variable.owner == "player" and count is not None and (things := conditions.counted(voice, value)):
        return f"You start {when} with {several(count, singular(things))}."
    return f"At the start of {when}, {voice.noun(value).does(f'are {voice.noun(start)}')}."
