"""What is known while a rule is put into words: who "you" and "they" are, and what has been explained."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..expressions import Binding, Definition, Expr, Variable
from ..program import Program
from ..steps import Procedure
from ..wording import filled
from . import conditions, nouns
from .english import IT, THEY, YOU, Noun
from .simplifying import Simplifier
from .staleness import is_stale

# What someone is called once their pronoun has gone to someone else.
_DISPLACED = {YOU: Noun("the player whose turn it is"), THEY: Noun("that player"), IT: Noun("that card")}


class Book:
    """One telling of a program. `terms` and `routines` have been named, and must be explained at the end."""

    def __init__(self, program: Program) -> None:
        self.program = program
        wording = {name: filled(text, program) for name, text in program.wording.items()}
        wording = {name: text for name, text in wording.items() if text and not is_stale(program, name)}
        self.phrases = {name: text for name, text in wording.items() if not re.search(r"[.!?。]\W*$", text)}
        self.sentences = {name: text for name, text in wording.items() if name not in self.phrases}
        self.simplifier = Simplifier(program, wording)
        self.terms: dict[str, Definition] = {}
        self.routines: dict[str, Procedure] = {}
        self.defined: set[str] = set()  # terms that a step has explained in passing
        self.idle: set[Variable] = set()  # no rule looks at these
        self.introduced: set[Variable] = set()  # a step has changed these
        self.explained: set[Variable] = set()  # a step has told what these start as
        self._noted: set[str] = set()
        self._notes: list[str] = []

    def worded(self, name: str) -> str:
        """The author's text for a part that takes whole sentences, or nothing."""
        self._noted.add(name)
        phrase = self.phrases.get(name)
        return phrase[:1].upper() + phrase[1:] + "." if phrase else self.sentences.get(name, "")

    def note(self, name: str) -> None:
        """The author's sentence about a name follows the step that first speaks of it."""
        if name in self.sentences and name not in self._noted:
            self._notes.append(self.worded(name))

    def take_notes(self) -> tuple[str, ...]:
        notes, self._notes = tuple(self._notes), []
        return notes


@dataclass(frozen=True)
class Voice:
    book: Book
    names: Mapping[Binding | Variable, Noun] = field(default_factory=dict[Binding | Variable, Noun])

    def calling(self, named: Binding | Variable | None, noun: Noun) -> "Voice":
        """With a new one going by this noun. Whoever had that pronoun loses it."""
        if named is None:
            return self
        names = {key: _DISPLACED.get(old, old) if old == noun else old for key, old in self.names.items()}
        return replace(self, names=names | {named: noun})

    def also_calling(self, named: Binding | Variable, noun: Noun) -> "Voice":
        """With one more name for someone who goes by this noun already."""
        return replace(self, names={**self.names, named: noun})

    def forgetting(self, named: Binding | Variable) -> "Voice":
        return replace(self, names={key: noun for key, noun in self.names.items() if key is not named})

    def noun(self, expr: Expr) -> Noun:
        return nouns.noun(self, expr)

    def clause(self, expr: Expr, holds: bool = True) -> str:
        """That the condition holds, or that it does not."""
        return conditions.clause(self, expr, holds)

    def plain(self, expr: Expr) -> Expr:
        return self.book.simplifier.expr(expr)
