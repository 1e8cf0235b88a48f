"""What is known while a rule is put into words: who "you" is, and which names must be explained."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..base.english import capital, spoken
from ..typed.author_text import filled
from ..typed.expressions import Binding, Call, Definition, Expr, Local, Variable, VariableValue
from ..typed.program import Program
from ..typed.prose import is_stale
from ..typed.steps import Procedure
from ..typed.walk import walk
from .authors import is_sentences, own
from .grammar.layout import Line
from .grammar.phrases import YOU, Noun, Piece, bare, quote
from .plain.survey import Survey

Named = Binding | Variable | str  # a built-in name, such as "dealer", goes by its spelling

Nouns = Callable[["Voice", Expr], Noun]
Clauses = Callable[["Voice", Expr, bool], Piece]
_PATIENCE = 30_000  # far more than a real game needs; after that, rules are quoted as they were written


class Book:
    """One telling of a program. `terms` and `routines` have been named, and must be explained at the end.

    Phrases hold phrases, so they all come back to `noun` and `clause` through a Voice. A part is given a place of its
    own if it would have one in any of the games `beside` this one.
    """

    def __init__(self, program: Program, noun: Nouns, clause: Clauses, beside: Sequence[Program]) -> None:
        self.program, self.noun, self.clause, self.is_compared = program, noun, clause, bool(beside)
        wording = {name: filled(text, program) for name, text in wording_of(program).items()}
        self.removed = {name for name, text in wording.items() if not text}
        self.sentences = {name: text for name, text in wording.items() if is_sentences(text)}
        self.phrases = {name: text for name, text in wording.items() if text and name not in self.sentences}
        self.rules = Survey(program, wording, beside)
        self.terms: dict[str, Definition] = {}
        self.routines: dict[str, Procedure] = {}
        self.mentioned: dict[str, Piece] = {}  # names that the author has sentences for, with what they were called
        self.explained: set[object] = set()  # the names, and the variables' first values, that have been told
        self.named: set[str] = set()  # the names that the sheet has used
        self.turns: set[Variable] = set()  # the roles by which players take turns
        self.clumsy: dict[str, str] = {}  # the names that read badly, each with the reason
        self.phrases_left = _PATIENCE

    def worded(self, name: str, part: object = None) -> list[Line]:
        """The author's sentences for a part, if there are any.

        They stand for all that is in the `part`, except what the author has other sentences for.
        """
        self.explained.add(name)
        self.mention_all(part if name in self.sentences else None)
        text = capital(self.phrases[name]) + "." if name in self.phrases else self.sentences.get(name)
        return [own(text)] if text else []

    def mention_all(self, part: object) -> None:
        for node in walk(part):
            if isinstance(node, Definition):
                self.mention(node.name, spoken(node.name))

    def mention(self, name: str, called: Piece) -> None:
        self.named.add(name)
        if name in self.sentences:
            self.mentioned.setdefault(name, called)


@dataclass(frozen=True)
class Voice:
    """`stop` is what it means here to stop repeating."""

    book: Book
    names: Mapping[Named, Noun] = field(default_factory=dict[Named, Noun])
    stop: str = ""

    def calling(self, named: Named | None, noun: Noun) -> "Voice":
        return self if named is None else replace(self, names={**self.names, named: noun})

    def addressing(self, *named: Named | None) -> "Voice":
        """With someone else as "you", under all these names."""
        others = {key: noun for key, noun in self.names.items() if noun is not YOU}
        return replace(self, names=others | {each: YOU for each in named if each})

    def forgetting(self, named: Named) -> "Voice":
        return replace(self, names={key: noun for key, noun in self.names.items() if key is not named})

    def speaks_of_you(self, *nodes: object) -> bool:
        """By no other name than "player", so that there is nothing else to call them."""
        named = (node.binding for node in walk(*nodes, follow=False) if isinstance(node, Local))
        return any(each.name == "player" and self.names.get(each) is YOU for each in named)

    def noun(self, expr: Expr) -> Noun:
        self.book.phrases_left -= 1
        return self.book.noun(self, expr) if self.book.phrases_left > 0 else as_written(expr)

    def clause(self, expr: Expr, holds: bool = True) -> Piece:
        """That the condition holds, or that it does not."""
        self.book.phrases_left -= 1
        if self.book.phrases_left > 0:
            return self.book.clause(self, expr, holds)
        return as_written(expr).does("be", "so", holds=holds)

    def plain(self, expr: Expr) -> Expr:
        return self.book.rules.simplifier.expr(expr)

    def opened(self, expr: Expr, cases: bool = False) -> Expr:
        return self.book.rules.simplifier.opened(expr, cases)


def wording_of(program: Program) -> dict[str, str]:
    stale = {each.name for each in program.prose if is_stale(program, each)}
    return {name: text for name, text in program.wording.items() if name not in stale}


def name_of(node: object) -> Named | None:
    match node:
        case Local():
            return node.binding
        case VariableValue(owner=None):
            return node.variable
        case Call(arguments=()):
            return node.name
        case _:
            return None


def as_written(expr: Expr) -> Noun:
    return bare(quote(" ".join(expr.span.text.split())))
