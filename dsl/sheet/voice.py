"""What is known while a rule is put into words: who "you" and "they" are, and what has been explained."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from ..base.english import IT, THEY, YOU, Noun, spoken
from ..library.types import Type
from ..typed.author_text import filled
from ..typed.expressions import Binding, Definition, Expr, Variable
from ..typed.program import Program
from ..typed.prose import is_stale
from ..typed.steps import Bet, Charge, Do, Procedure
from ..typed.walk import walk
from . import survey
from .simplifier import Simplifier

Named = Binding | Variable | str  # a built-in name, such as "dealer", goes by its spelling

_PATIENCE = 30_000  # far more than a real game needs; after that, rules are quoted as they were written
# What someone is called once their pronoun has gone to someone else.
_DISPLACED = {YOU: Noun("the player whose turn it is"), THEY: Noun("that player")}
_THINGS = {
    "high": "hand",
    "ranked": "hand",
    "ace_to_five": "hand",
    "deuce_to_seven": "hand",
    "zone": "pile",
    "list": "lot",
}


class Book:
    """One telling of a program. `terms` and `routines` have been named, and must be explained at the end.

    Phrases hold phrases, so they all come back to `noun` and `clause` through a Voice.
    """

    def __init__(
        self, program: Program, noun: Callable[["Voice", Expr], Noun], clause: Callable[["Voice", Expr, bool], str]
    ) -> None:
        self.program, self.noun, self.clause = program, noun, clause
        stale = {each.name for each in program.prose if is_stale(program, each)}
        wording = {name: filled(text, program) for name, text in program.wording.items() if text and name not in stale}
        self.phrases = {name: text for name, text in wording.items() if not re.search(r"[.!?。]\W*$", text)}
        self.sentences = {name: text for name, text in wording.items() if name not in self.phrases}
        self.simplifier = Simplifier(program, wording)
        self.phases = {phase: self.simplifier.steps(phase.steps) for phase in program.phases}
        steps = tuple(step for each in self.phases.values() for step in each)
        self.nodes = survey.in_play(program, self.simplifier, steps)
        self.idle = survey.idle_names(program, self.nodes)
        self.one_card = survey.one_card_zones(program, steps)
        self.has_pot = any(isinstance(node, Bet | Charge) for node in self.nodes)
        self.calls = Counter(node.procedure.name for node in self.nodes if isinstance(node, Do))
        self._phrases_tried = 0
        self.terms: dict[str, Definition] = {}
        self.routines: dict[str, Procedure] = {}
        self.defined: set[str] = set()  # terms that a step has explained in passing
        self.introduced: set[Variable] = set()  # a step has changed these
        self.explained: set[Variable] = set()  # a step has told what these start as
        self.mentioned: dict[str, str] = {}  # names that the author has a sentence for, with what they were called
        self.quoted: set[str] = set()  # the author's sentences that stand on the sheet already

    def worded(self, name: str, part: object = None) -> str:
        """The author's text for a part that takes whole sentences, or nothing.

        It stands for all that is in the `part`, except what the author has other sentences for.
        """
        self.quoted.add(name)
        for node in walk(part) if name in self.sentences else ():
            if isinstance(node, Definition):
                self.mention(node.name, spoken(node.name))
        phrase = self.phrases.get(name)
        return phrase[:1].upper() + phrase[1:] + "." if phrase else self.sentences.get(name, "")

    def has_patience(self) -> bool:
        """A phrase is tried in several ways, so selections within selections could otherwise take for ever."""
        self._phrases_tried += 1
        return self._phrases_tried <= _PATIENCE

    def mention(self, name: str, called: str) -> None:
        if name in self.sentences:
            self.mentioned.setdefault(name, called)


@dataclass(frozen=True)
class Voice:
    book: Book
    names: Mapping[Named, Noun] = field(default_factory=dict[Named, Noun])

    def calling(self, named: Named | None, noun: Noun) -> "Voice":
        """With a new one going by this noun. Whoever had that pronoun loses it."""
        if named is None:
            return self
        names = {key: self._displaced(key, old) if old == noun else old for key, old in self.names.items()}
        return replace(self, names=names | {named: noun})

    def _displaced(self, named: Named, old: Noun) -> Noun:
        if old == IT:
            kind = thing(named.type) if isinstance(named, Binding) else "card"
            is_taken = Noun(f"that {kind}") in self.names.values()
            return Noun(f"the {kind} in question" if is_taken else f"that {kind}")
        if old.text.startswith("that "):
            return Noun(f"the original {old.text.removeprefix('that ')}")
        return _DISPLACED.get(old, old)

    def also_calling(self, named: Named, noun: Noun) -> "Voice":
        """With one more name for someone who goes by this noun already."""
        return replace(self, names={**self.names, named: noun})

    def forgetting(self, named: Named) -> "Voice":
        return replace(self, names={key: noun for key, noun in self.names.items() if key is not named})

    def noun(self, expr: Expr) -> Noun:
        return self.book.noun(self, expr) if self.book.has_patience() else Noun(quoted(expr))

    def clause(self, expr: Expr, holds: bool = True) -> str:
        """That the condition holds, or that it does not."""
        if not self.book.has_patience():
            return f"{quoted(expr)} is {'so' if holds else 'not so'}"
        return self.book.clause(self, expr, holds)

    def plain(self, expr: Expr) -> Expr:
        return self.book.simplifier.expr(expr)


def thing(type: Type) -> str:
    """The common noun for one value of the type."""
    known = type.kind in ("card", "rank", "suit", "player", "pile", "number", "word")
    return type.kind if known else _THINGS.get(type.kind, "value")


def quoted(expr: Expr) -> str:
    return f"“{' '.join(expr.span.text.split())}”"
