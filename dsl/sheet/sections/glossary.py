"""The names that the sheet has used and not yet explained, each once."""

from itertools import pairwise

from ...base.english import capital, spoken
from ...typed.expressions import Cases, Constant, Definition, Expr, Group, Local, Use
from ...typed.steps import Procedure
from ..authors import own
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import IT, THEY, Noun, Piece, series
from ..grammar.speaker import text
from ..phrases import clauses, names
from ..plain.terms import number
from ..sentences.steps import tell
from ..voice import Book, Voice


def glossary(book: Book) -> tuple[list[Line], list[Line]]:
    """The steps with a name, and the other names. Explaining one may use more, which are explained in their turn."""
    routines, terms = dict[str, Line](), dict[str, Line]()
    while True:
        if name := next((name for name in book.routines if name not in routines), None):
            routines[name] = _routine(book, book.routines[name])
        elif name := next((name for name in book.terms if name not in terms), None):
            terms[name] = _term(book, book.terms[name])
        else:
            break
    for name in (name for name in book.mentioned if name not in book.explained):
        terms[name] = paragraph([own(book.sentences[name], {})], capital(text(book.mentioned[name])))
    return list(routines.values()), sorted(terms.values(), key=lambda line: line.lead)


def _voice(book: Book, part: Definition | Procedure) -> Voice:
    return Voice(book, {each: names.local(each) for each in part.parameters}).addressing(part.player)


def _routine(book: Book, procedure: Procedure) -> Line:
    steps = book.rules.simplifier.routine(procedure)
    lines = book.worded(procedure.name) or tell(_voice(book, procedure), steps)
    return paragraph(lines, capital(spoken(procedure.name)), procedure.name)


def _term(book: Book, definition: Definition) -> Line:
    voice, body = _voice(book, definition), book.rules.simplifier.body(definition)
    opening = voice
    for each in definition.parameters:
        given = names.local(each)
        other = {"one": ("a", names.thing(each.type)), "other": ("another", names.thing(each.type))}
        article, head = other.get(each.name, ("some" if given.many else "a", given.one))
        opening = opening.calling(each, given.but(article=article, one=head))
    arguments = tuple(Local(each.type, each.span, each) for each in definition.parameters)
    player = definition.player and Local(definition.player.type, definition.span, definition.player)
    use = Use(body.type, definition.span, definition, arguments, player)
    if body.type.kind == "truth" and isinstance(body, Cases):
        head = "whether", opening.clause(use), "depends on the first of these cases that applies"
        lines = [Line(head, tuple(sentences(*clauses.answers(voice, body, True))), ordered=False)]
    elif body.type.kind == "truth":
        lines = sentences((opening.clause(use), "if", voice.clause(body)))
    else:
        lines = _meaning(voice, opening.noun(use).but(key=None), body)
    return paragraph(lines, capital(text(names.heading(use))), definition.name)


def _meaning(voice: Voice, name: Noun, body: Expr) -> list[Line]:
    if isinstance(body, Group) and body.type.kind == "tuple":
        head = name.does("be", "compared by these in order, and the first difference decides")
        return [Line(head, tuple(Line(each, guarded=True) for each in _compared(voice, body.items)))]
    if isinstance(body, Cases) and (rows := _ranking(voice, body)):
        head = name.does("go", "by the first of these kinds that applies, and each kind beats those below it")
        return [Line(head, table=(("kind", "within the kind, compare in order"), *rows))]
    if isinstance(body, Cases) and len(body.cases) == 1 and not isinstance(body.cases[0][1], Cases):
        test, result = body.cases[0]
        said = voice.noun(result)
        first = name.does("be", said), "," * bool(said.loose or said.after), "if", voice.clause(test)
        return sentences(first, ("otherwise", (THEY if name.many else IT).does("be", voice.noun(body.otherwise))))
    return sentences(name.does("be", voice.noun(body)))


def _compared(voice: Voice, values: tuple[Expr, ...]) -> list[Piece]:
    varying = (each for each in values if not isinstance(each, Constant))
    return [("it is higher if", voice.clause(n)) if n.type.kind == "truth" else voice.noun(n) for n in varying]


def _ranking(voice: Voice, cases: Cases) -> list[tuple[Piece, Piece]]:
    """Its rows, if it is a ranking built by hand: each case has a lower first number than the one before."""
    results = [*(result for _, result in cases.cases), cases.otherwise]
    groups = [each.items for each in results if isinstance(each, Group) and each.type.kind == "tuple"]
    heights = [height for items in groups if (height := number(items[0])) is not None]
    if len(heights) < len(results) or any(one <= other for one, other in pairwise(heights)):
        return []
    tests = [*(voice.clause(test) for test, _ in cases.cases), "anything else"]
    return [(test, series(_compared(voice, items), "and then")) for test, items in zip(tests, groups, strict=True)]
