"""Turns one sentence into text: agreement, articles, pronouns and commas."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ...base.english import a, third_person
from .phrases import IT, THEY, YOU, Aside, Clause, Junction, Listing, Noun, Piece, Relative, Series, said_of

_PRONOUNS = {YOU: ("you", "your"), THEY: ("them", "their"), IT: ("it", "its")}
_PARTS: dict[Piece, str] = {"a": "one", "some": "one", "no": "none", "every": "each"}
_MODALS = {"may": "may not", "must": "need not", "can": "cannot", "could": "could not"}
_PAST = {"chose": "choose", "won": "win"}
_SORTS = {"player": "player", "card": "thing", "pile": "thing", "list": "lot", "zone": "lot"}
_DEEPEST = 3  # qualified nouns within one another that can be followed by ear
_QUANTITIES = ("each", "every", "some", "no")


class Said(NamedTuple):
    """A part that could be taken out of the sentence, its length in words, and the noun that it stands in."""

    piece: Noun | Junction | Listing
    length: int
    within: Noun | None


class Speaker:
    """`stand_ins` are the words for the parts that have been taken out of the sentence.

    Afterwards, `misfits` are the parts that cannot stay in it, and `is_awkward` says that nobody would talk so.
    """

    def __init__(self, stand_ins: Mapping[object, Piece] | None = None) -> None:
        self._stand_ins = stand_ins or {}
        self._mentioned: dict[str, set[object]] = defaultdict(set)
        self._subjects: set[object] = set()
        self._told: set[object] = set()
        self._open: list[Noun | Aside] = []
        self.replaced: dict[Piece, None] = {}
        self.said: list[Said] = []
        self.misfits: list[Said] = []
        self.is_awkward = False

    def whole(self, piece: Piece) -> str:
        """As the end of a sentence, which needs no comma to close it."""
        return self.say(piece).rstrip(",")

    def say(self, piece: Piece) -> str:
        match piece:
            case str():
                return piece
            case tuple():
                return _joined(map(self.say, piece))
            case _ if piece in self._stand_ins:
                self.replaced[piece] = None
                return self.say(self._stand_ins[piece])
            case Noun():
                noun = piece if _SORTS.get(piece.kind) == "lot" else self._resolved(piece)
                return _PRONOUNS[noun][0] if noun in _PRONOUNS else self._noted(piece, self._noun(noun))
            case Clause(subject=Noun(article="each", after=()), holds=False):
                return self.say(replace(piece, subject=piece.subject.but(article="no"), holds=True))
            case Clause():
                self._subjects |= _keys(piece.subject)
                subject = self._resolved(piece.subject)
                words = self.say(subject.one if subject in _PRONOUNS else piece.subject)
                if piece.subject.kind == "player" and piece.subject.key not in (None, YOU.key):
                    self._mentioned["player"] = {piece.subject.key}
                return _joined((words, self._predicate(piece, subject.many and subject not in self._stand_ins)))
            case Junction():
                return self._noted(piece, self._junction(piece))
            case Series():
                return _series([self.say(part) for part in piece.parts], piece.last, _has_series(piece.parts))
            case Listing():
                return self._noted(piece, self.say(piece.inline or Series(piece.rows, "or")), not piece.inline)
            case Relative():
                return self._relative(piece)
            case Aside():
                return self._aside(piece)

    def _noted(self, piece: Noun | Junction | Listing, text: str, is_misfit: bool = False) -> str:
        said = Said(piece, len(text.split()), next((n for n in reversed(self._open) if isinstance(n, Noun)), None))
        self.said.append(said)
        self.misfits += [said] * is_misfit
        return text

    def _resolved(self, noun: Noun) -> Noun:
        """A pronoun stands for the only player, or the only thing, that the sentence has been about."""
        if noun.key == YOU.key:
            return YOU
        sort = _SORTS.get(noun.kind, "")
        if sort and noun.key is not None and self._mentioned[sort] == {noun.key}:
            return THEY if sort == "player" or noun.many else IT
        if noun.key in self._told and noun.article in _QUANTITIES:
            return Noun(noun.kind, article="that", kind=noun.kind, key=noun.key)
        return noun

    def _noun(self, noun: Noun) -> str:
        self._open.append(noun)
        qualified = sum(isinstance(each, Noun) and bool(each.after or each.place) for each in self._open)
        self.is_awkward |= qualified > _DEEPEST
        head = (*noun.before, noun.more if noun.many and noun.more else noun.one)
        owner = noun.owner and self._resolved(noun.owner)
        if noun.article in ("a", "some", "each") and noun.place[:1] == ("among",) and not noun.before:
            words, noun = _PARTS.get(noun.article, "each"), noun.but(place=("of", noun.place[1:]))
        elif owner is None:
            words = a(self.say(head)) if noun.article == "a" else self.say((noun.article, head))
        elif noun.article != "the":
            whole = noun.but(article="the", many=True, place="", after=(), key=None, kind="")
            words = self.say((_PARTS.get(noun.article, noun.article), "of", whole))
        elif owner in _PRONOUNS:
            words = self.say((_PRONOUNS[owner][1], head))
        elif _is_short(owner):
            words = _joined((f"{self.say(owner)}'s", self.say(head)))
        else:
            words = self.say(("the", head, "of", owner))
        mentioned = self._mentioned[_SORTS.get(noun.kind, "")]
        is_topic = noun.key is not None and bool(noun.after or noun.key in self._subjects or noun.article != "the")
        if is_topic:
            self._told.add(noun.key)
            mentioned &= set() if noun.after or noun.article in _QUANTITIES else mentioned
            mentioned.add(noun.key)
        words = self.say((words, noun.place, noun.after))
        mentioned.add(noun.key if is_topic else noun)
        self._open.pop()
        return _joined((words, "," * (noun.loose and "," in words)))

    def _predicate(self, clause: Clause, many: bool) -> str:
        verb, holds = clause.verb, clause.holds
        if verb == "be":
            verb = ("are" if many else "is") + " not" * (not holds)
        elif verb in _MODALS or verb in _PAST:
            verb = verb if holds else _MODALS.get(verb) or f"did not {_PAST[verb]}"
        elif holds:
            verb = verb if many else third_person(verb)
        else:
            verb = f"{'do' if many else 'does'} not {verb}"
        return self.say((verb, clause.rest))

    def _junction(self, junction: Junction) -> str:
        """A subject that all the parts share is said once."""
        first, last = junction.rows[0], "or" if junction.any else "and"
        if isinstance(first, Clause) and (clauses := said_of(junction, first.subject.key)):
            many = self._resolved(first.subject).many
            return _series([self.say(first), *(self._predicate(each, many) for each in clauses[1:])], last, False)
        if not junction.is_mixed:
            return _series([self.say(part) for part in junction.rows], last, _has_series(junction.rows))
        parts = ((("either", part) if isinstance(part, Junction) and part.any else part) for part in junction.rows)
        return f", {'or else' if junction.any else 'and'} ".join(map(self.whole, parts))

    def _relative(self, relative: Relative) -> str:
        noun = next(each for each in reversed(self._open) if isinstance(each, Noun))
        sort = _SORTS.get(noun.kind, "")
        outside, self._mentioned[sort] = self._mentioned[sort], {relative.key}
        words = self._about(relative.test, relative.key, noun)
        self._mentioned[sort] = outside
        return words

    def _about(self, test: Piece, key: object, noun: Noun) -> str:
        who, whom = ("who", "whom") if noun.kind == "player" else ("that", "which")
        match test:
            case Junction() if test not in self._stand_ins and not test.is_mixed:
                if clauses := said_of(test, key):
                    parts = [self._predicate(_agreeing(each, noun.many), noun.many) for each in clauses]
                else:
                    who, parts = "", [self._about(part, key, noun) for part in test.rows]
                return self._noted(test, _joined((who, _series(parts, "or" if test.any else "and", False))))
            case Clause() if test.subject.key == key:
                return f"{who} {self._predicate(_agreeing(test, noun.many), noun.many)}"
            case Clause(subject=Noun(owner=Noun() as owner, article="the")) if owner.key == key:
                return self.say(replace(test, subject=test.subject.but(owner=None, article="whose")))
            case Clause(rest=(*rest, Noun() as last)) if last.key == key:
                return self.say(("whom" if noun.kind == "player" else "that", replace(test, rest=tuple(rest))))
            case _:
                is_given = isinstance(test, str | tuple) and all(isinstance(each, str) for each in test)
                self.is_awkward |= not (is_given or test in self._stand_ins)
                return self.say(("for", whom, test))

    def _aside(self, aside: Aside) -> str:
        if aside.words in self._stand_ins:
            return self.say(aside.words)
        is_inner, within = any(isinstance(each, Aside) for each in self._open), self._open[-1:]
        self._open.append(aside)
        players = set(self._mentioned["player"])
        words, self._mentioned["player"] = self.whole(aside.words), players
        self._open.pop()
        nouns = [each for each in (aside.words, *within) if isinstance(each, Noun) and is_inner]
        self.misfits += [Said(each, 0, None) for each in nouns[:1]]
        return f", {words}" if is_inner else f"({words})"


def text(piece: Piece) -> str:
    return Speaker().whole(piece)


def is_awkward(piece: Piece) -> bool:
    speaker = Speaker()
    speaker.say(piece)
    return speaker.is_awkward


def length(piece: Piece) -> int:
    """In words."""
    return len(text(piece).split())


def _agreeing(clause: Clause, many: bool) -> Clause:
    """Such as "cards that are hearts", from "the card is a heart"."""
    kind = clause.rest[0] if many and clause.verb == "be" and len(clause.rest) == 1 else None
    return replace(clause, rest=(kind.counted("", True),)) if isinstance(kind, Noun) and kind.article == "a" else clause


def _is_short(owner: Noun) -> bool:
    is_plain = isinstance(owner.one, str) and len(owner.one.split()) < 3 and not (owner.place or owner.after)
    return is_plain and not owner.many and (owner.owner is None or (owner.article == "the" and owner.owner is YOU))


def _keys(noun: Noun | None) -> set[object]:
    """Of the noun, and of whoever owns it."""
    return {noun.key, *_keys(noun.owner)} if noun else set()


def _has_series(parts: Iterable[Piece]) -> bool:
    """Whether a comma must show where one part ends."""
    inner = (part.one if isinstance(part, Noun) else part for part in parts)
    return any(isinstance(each, Series | Junction) or (isinstance(each, Noun) and each.loose) for each in inner)


def _series(parts: list[str], last: str, comma: bool) -> str:
    *others, final = parts or ["nothing"]
    parted = [each for part in others for each in (part, ",")]
    return _joined((*parted[: None if comma else -1], last * bool(others), final))


def _joined(parts: Iterable[str]) -> str:
    whole = ""
    for part in filter(None, parts):
        whole = (whole.rstrip(",") if part[0] in ",:;(" else whole) + " " * (part[0] not in ",:;") + part
    return whole.removeprefix(" ")
