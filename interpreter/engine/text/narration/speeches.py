"""Tells what `say` says, and the reason for a step. An author's words stay as they are, but for agreeing with "you"."""

import re
from collections.abc import Sequence

from .....dsl.base.cards import RANK_NAMES
from .....dsl.base.english import a, conjugated, spoken
from ..speaker import English, Json, joined, ranks

_PLURAL = {"has": "have", "is": "are", "was": "were", "does": "do", "goes": "go"}
_NO_VERBS = frozenset(("always", "as", "its", "minus", "plus", "this", "thus", "sometimes", "perhaps", "vs"))
_PAST = frozenset((
    "beat", "bet", "bid", "bought", "broke", "brought", "came", "caught", "chose", "could", "cut", "did", "drew",
    "fell", "forgot", "found", "gave", "got", "had", "held", "hit", "kept", "knew", "laid", "led", "left", "lost",
    "made", "met", "outbid", "overbid", "paid", "put", "ran", "said", "sank", "sat", "saw", "set", "shot", "spent",
    "split", "stole", "stood", "stuck", "threw", "told", "took", "undercut", "went", "won", "would",
))  # fmt: skip
_PREPOSITIONS = ("for", "with", "as", "at", "by", "after", "on", "in", "without", "against", "since", "because")
_BEFORE_OBJECT = frozenset((*_PREPOSITIONS, "to", "of", "from", "than", "before", "beats", "beat"))
_SINGULAR = re.compile(r"\b(?:an?|the|one|another|each|every|any)\s+$", re.IGNORECASE)


def said(say: English, event: Json, row: int = 0) -> str:
    text, *rest = map(say.quoted, event["words"])
    for kind, value, words in zip(event["kinds"], event["values"][row], rest, strict=True):
        seats = [int(seat) for seat in re.findall("[0-9]+", value)] if kind in ("player", "players") else []
        if seats:
            text += _players(say, seats, words, text)
        else:
            text = _with_article(text, _value(say, kind, value, text)) + words
    return text.strip()


def _with_article(before: str, value: str) -> str:
    """After an author's "a", it may have to be "an"."""
    if value and (article := re.search(r"(?:^| )([Aa])n? $", before)):
        return before[: article.end(1)] + a(value)[1:]
    return before + value


def _value(say: English, kind: str, value: str, before: str) -> str:
    if value == "none":
        return "nobody" if kind.startswith("player") else "nothing" if kind in ("card", "cards") else value
    if kind == "rank":
        return (
            RANK_NAMES.get("T" if value == "10" else value, spoken(value)) if _SINGULAR.search(before) else ranks(value)
        )
    if kind in ("ranks", "suits", "piles", "numbers"):
        return joined([_value(say, kind[:-1], each, "") for each in re.split(", | or ", value)])
    if kind == "pile":
        return say.place(say.piles[value])
    return spoken(value) if kind.startswith(("word", "suit")) else say.named(value.replace("_", " "))


def _players(say: English, seats: list[int], words: str, before: str) -> str:
    """Their names, and the words after them. A verb is written as it follows one name."""
    if seats == [say.you] and words.startswith(("'s", "’s")):
        return "your" + words[2:]
    names = say.all_of(seats)
    is_object = "".join(before.lower().split()[-1:]) in _BEFORE_OBJECT - {"as", "after", "since", "because"}
    verb = re.match(r" ([a-z]+)(n['’]t)?\b", words) if (seats[1:] or seats == [say.you]) and not is_object else None
    return names + (f" {_plain(verb[1])}{words[verb.end(1) :]}" if verb else words)


def _plain(verb: str) -> str:
    """As it follows "you"; any other word stays."""
    stem = verb.removesuffix("n")
    if stem in _PLURAL:
        return _PLURAL[stem] + verb[len(stem) :]
    if verb in _NO_VERBS or verb.endswith("ss"):
        return verb
    forms = (verb[:-3] + "y", verb[:-2], verb[:-1]) if len(verb) > 4 else (verb[:-1],)
    is_whole = verb.endswith(("oses", "ises", "uses", "ases", "zes"))
    return next((form for form in forms[-1 if is_whole else 0 :] if conjugated(form) == verb), verb)


def reason(say: English, event: Json, seats: Sequence[int], other: int | None = None, is_lone: bool = False) -> str:
    """What follows a sentence that has these players for its subject, and may name one `other`, who is paid.

    If its payer `is_lone`, a reason about several players is about those who are paid.
    """
    about: list[int] = event["seats"]
    if other is not None and other in about and (is_lone or not set(seats) & set(about)):
        text = retold(say, event["words"][0], [other], True) if event["derived"] else ""
        return f", because {text}" if text else f": {said(say, event, about.index(other))}"
    if event["derived"]:
        is_subject = not about or (bool(seats) and set(seats) <= set(about))
        return f", because {retold(say, event['words'][0], seats if is_subject else about, not is_subject)}"
    if not event["values"]:
        return ""
    text = said(say, event, about.index(seats[0]) if seats and seats[0] in about else 0)
    first, space, rest = text.partition(" ")
    if event["words"][0] and seats and (first in _PAST or first in _PLURAL or re.fullmatch("[a-z]{2,}[^e]ed", first)):
        return f", because {say.they(seats)} {_PLURAL.get(first, first)}{space}{rest}"
    return f", {text}" if first in _PREPOSITIONS else f": {text}"


def retold(say: English, clause: str, seats: Sequence[int], by_name: bool = False) -> str:
    """A clause about "you", said of these players."""
    is_to_you = say.they(seats) == "you"
    if not seats or (is_to_you and not (by_name and seats[1:])):
        return clause
    words, is_due = clause.split(" "), by_name
    for at, word in enumerate(words):
        is_object = at > 0 and words[at - 1] in _BEFORE_OBJECT
        if word == "you" and is_due:
            words[at] = say.all_of(seats)
            if not is_object and words[at + 1 :] and not seats[1:]:
                words[at + 1] = after_a_name(words[at + 1])
        elif word == "your" and is_due and not seats[1:]:
            words[at] = say.whose(seats[0])
        elif not is_to_you:
            words[at] = {"you": "them" if is_object else "they", "your": "their", "yours": "theirs"}.get(word, word)
        is_due = is_due and word not in ("you", "your")
    return " ".join(words)


def after_a_name(verb: str) -> str:
    is_fixed = verb in _PAST or verb.endswith("ed") or verb in ("can", "cannot", "may", "must", "will")
    return verb if is_fixed else conjugated(verb)
