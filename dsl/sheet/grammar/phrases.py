"""The parts of a sentence. None is text yet, so each can still change its number, its subject or its place."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ...base.english import plural


@dataclass(frozen=True, eq=False)
class Noun:
    """`one` is its head, and `more` the head when it is `many`, if that differs.

    Two nouns with one `key` stand for the same thing, so that a pronoun may do for the second. Cards that a player has
    know their `holder`. A `loose` noun, such as a sum, needs brackets within another.
    """

    one: "Piece"
    more: "Piece" = ""
    many: bool = False
    article: "Piece" = "the"
    owner: "Noun | None" = None
    before: tuple["Piece", ...] = ()
    place: "str | tuple[Piece, ...]" = ""
    after: tuple["Piece", ...] = ()
    key: object = None
    kind: str = ""
    holder: "Noun | None" = None
    loose: bool = False

    def but(self, **changes: Any) -> "Noun":
        return replace(self, **changes)

    def does(self, verb: str, *rest: "Piece", holds: bool = True) -> "Clause":
        words = (each for part in rest for each in (part if isinstance(part, tuple) else (part,)))
        return Clause(self, verb, tuple(filter(None, words)), holds)

    def owns(self, thing: "Noun | str") -> "Noun":
        return (Noun(thing) if isinstance(thing, str) else thing).but(owner=self)

    def then(self, *after: "Piece") -> "Noun":
        return self.but(after=(*self.after, *after))

    def counted(self, article: "Piece", many: bool = False) -> "Noun":
        return self.but(article=article, many=many)

    @property
    def is_listed(self) -> bool:
        return isinstance(self.one, Listing) and not self.one.inline

    @property
    def placeless(self) -> "Noun":
        return self.but(owner=None, place="", holder=None)


@dataclass(frozen=True, eq=False)
class Clause:
    """The verb is as in a dictionary: "be", "hold"."""

    subject: Noun
    verb: str
    rest: tuple["Piece", ...] = ()
    holds: bool = True


@dataclass(frozen=True, eq=False)
class Junction:
    """Conditions, of which all hold, or `any` one."""

    rows: tuple["Piece", ...]
    any: bool

    @property
    def pointer(self) -> str:
        return "any of these holds" if self.any else f"{'all' if self.rows[2:] else 'both'} of these hold"

    @property
    def is_mixed(self) -> bool:
        return any(isinstance(part, Junction) for part in self.rows)


@dataclass(frozen=True, eq=False)
class Series:
    parts: tuple["Piece", ...]
    last: str


@dataclass(frozen=True, eq=False)
class Listing:
    """What can be said `inline`, or else as a `pointer`, such as "the sum of these", with its `rows` below."""

    inline: "Piece"
    pointer: str
    rows: tuple["Piece", ...]
    is_test: bool = False


@dataclass(frozen=True, eq=False)
class Relative:
    """A condition on the noun before it, which goes by `key` within it."""

    key: object
    test: "Piece"


@dataclass(frozen=True, eq=False)
class Aside:
    """Words in brackets."""

    words: "Piece"


Piece = str | Noun | Clause | Junction | Series | Listing | Relative | Aside | tuple["Piece", ...]

YOU = Noun("you", many=True, article="", key="you", kind="player")
THEY = Noun("they", many=True, article="")
IT = Noun("it", article="")


def common(word: str, many: bool = False) -> Noun:
    return Noun(word, plural(word), many)


def bare(*words: Piece, many: bool = False, loose: bool = False) -> Noun:
    """A noun that is whole as it stands."""
    return Noun(words[0] if len(words) == 1 else words, many=many, article="", loose=loose)


def there(noun: Noun) -> Clause:
    return bare("there", many=noun.many).does("be", noun.but(key=None))


def series(parts: Iterable[Piece], last: str = "and") -> Piece:
    parts = tuple(parts)
    return parts[0] if len(parts) == 1 else Series(parts, last)


def junction(parts: Iterable[Piece], any: bool = False) -> Piece:
    flat = [n for part in parts for n in (part.rows if isinstance(part, Junction) and part.any == any else (part,))]
    return Junction(tuple(flat), any) if flat[1:] else flat[0]


def quote(words: str) -> str:
    return f"“{words}”"


def with_subject(test: Piece, noun: Noun) -> Piece | None:
    """The condition with this noun for the one that has its key, if that is its subject, or owns its subject."""

    def exchanged(old: Noun | None) -> Noun | None:
        if old is None or old.key == noun.key:
            return old and noun
        return (owner := exchanged(old.owner)) and old.but(owner=owner)

    if isinstance(test, Clause):
        return (subject := exchanged(test.subject)) and replace(test, subject=subject)
    if isinstance(test, Junction) and (clauses := said_of(test, noun.key)):
        return replace(test, rows=tuple(replace(each, subject=noun) for each in clauses))
    return None


def said_of(test: Junction, key: object) -> list[Clause]:
    """Its parts, if all of them have this subject."""
    clauses = [part for part in test.rows if isinstance(part, Clause) and part.subject.key == key]
    return clauses if key is not None and len(clauses) == len(test.rows) else []
