"""Reads what an author wrote: names, phrases and sentences. No other English is ever taken apart."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..base.english import is_plural, spoken
from .grammar.layout import Line
from .grammar.phrases import YOU, Clause, Noun, Piece, bare
from .grammar.speaker import text

Blanks = Mapping[str, Noun]

PREPOSITIONS = (
    "to", "of", "by", "for", "from", "with", "than", "on", "after", "in", "within", "at", "over", "under", "between",
    "above", "below",
)  # fmt: skip
_ADJECTIVE = re.compile(
    r"(\w\wed|\wing|\w\w[ai]ble|\w\west|less|ous|ctive|aten|[kvdsz]en|\b(?:laid|led|drawn|shown|thrown|held|won|lost|kept|cut"
    r"|burnt|dealt|broke|out|up|down|wild|current|next|last|first|second|third|top|bottom|high|mid|low|big|small|best"
    r"|worst|open|dead|spare|own|new|old|good|bad|safe|left|right|extra|common|community|hole|blind|ahead|behind|bust"
    r"|short|made|split|spent|soft|hard|free|plain|bound|begun|built|sunk|alike|unseen|due|ready|alone|full|red"
    r"|black|gone|done|fat|rich|poor|hot|cold|stuck|alive|empty|lucky|clean|dirty|long|strong|weak|valid|legal|true"
    r"|light|heavy|odd|even|ripe|raw|sour|sweet|cheap|dear|wet|dry|large|tall|fresh|rare))$"
)


def is_adjective(name: str) -> bool:
    return bool(_ADJECTIVE.search(name))


def is_participle(word: str) -> bool:
    return bool(re.search(r"\w\wed$|^(made|won|lost|held|kept|taken|built|spent|bid|dealt|drawn|left|lacking)$", word))


def is_sentences(wording: str) -> bool:
    return bool(re.search(r"[.!?。]\W*$", wording))


def has_words(wording: str, *phrases: str) -> bool:
    """Whether any of these stands in it."""
    return any(re.search(rf"\b{re.escape(each)}\b", wording, re.IGNORECASE) for each in phrases)


def own(sentences: str, blanks: Blanks | None = None) -> Line:
    """If there are `blanks`, they are filled, and one with no value goes by its name."""
    if blanks is not None:
        sentences = re.sub(r"\{(\w+)\}", lambda blank: text(blanks.get(blank[1], f"the {spoken(blank[1])}")), sentences)
    return Line(own=tuple(re.split(r"(?<=[.!?])\s+(?=[^a-z])", sentences)))


def as_step(sentences: str, doer: Noun | None, blanks: Blanks) -> Line:
    """Sentences about "you", for a step that someone else may take."""
    if re.fullmatch(r"(You|Your|The|Each|Everyone) [^.!?;]*\.", sentences):
        return Line(said_of(sentences[0].lower() + sentences[1:-1], doer, blanks))
    if doer and doer is not YOU and has_words(sentences, "you", "your"):
        return Line(doer.does("do", "this"), (own(sentences, blanks),), guarded=True)
    return own(sentences, blanks)


def as_noun(phrase: str, whose: Noun | None, blanks: Blanks) -> Noun:
    first, _, rest = phrase.partition(" ")
    if first not in ("the", "your"):
        return bare(said_of(phrase, whose, blanks), many=is_plural(phrase))
    owner = (whose or YOU) if first == "your" else None if has_words(phrase, "you", "your") else whose
    return Noun(said_of(rest, whose, blanks), many=is_plural(rest), owner=owner)


def said_of(phrase: str, subject: Noun | None, blanks: Blanks) -> Piece:
    """A phrase about "you", said of this subject, and with its blanks filled."""
    if not blanks and (subject is None or subject is YOU):
        return phrase
    words, pieces = re.findall(r"\{\w+\}|[^\s{]+|\{", phrase), list[Piece]()
    while words:
        word = words.pop(0)
        if subject and word == "your" and words:
            pieces.append(subject.owns(words.pop(0)))
        elif subject and word == "you":
            verb = "" if not words or (pieces and pieces[-1] in PREPOSITIONS) else words.pop(0)
            pieces.append(subject.does("be" if verb == "are" else verb) if verb else subject)
        else:
            pieces.append(blanks.get(word[1:-1], word) if word[0] == "{" else word)
    first, *rest = pieces or [""]
    return replace(first, rest=tuple(rest)) if isinstance(first, Clause) else tuple(pieces)
