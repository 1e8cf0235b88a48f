"""The little grammar that rule sheets, narration and messages need: agreement, plurals, articles and lists."""

import re
from collections.abc import Iterable

from .cards import Number, write_number

_THIRD_PERSON = {"be": "is", "are": "is", "have": "has", "were": "was"}
_UNCHANGING = {"may", "must", "can", "cannot", "chose", "did", "won", "will", "had", "took", "made", "lost", "led"}
_ADVERBS = {"still", "also", "then", "now", "secretly"}
_HELPERS = r"\b(is|are|was|were|may|must|can|has(?= \w+(?:ed|en)\b)|have(?= \w+(?:ed|en)\b))\b"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def third_person(action: str) -> str:
    verb, space, rest = action.partition(" ")
    if verb in _ADVERBS:
        return f"{verb} {third_person(rest)}"
    if verb in _UNCHANGING or re.search(r"[^e]ed$", verb):
        return action
    return conjugated(verb) + space + rest


def conjugated(verb: str) -> str:
    """As it follows a name: "knocks", "passes", "vetoes"."""
    return _THIRD_PERSON.get(verb) or (verb + "es" if verb.endswith("o") else plural(verb))


def plural(word: str) -> str:
    if word.endswith("life"):
        return word[:-2] + "ves"
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "sh", "ch")) else "s")


def is_plural(words: str) -> bool:
    head = re.split(r" (?:of|in|on|to|for|with|from|that|who|just) ", words)[0]
    return bool(re.search(r"[^sui']s$", head))


def singular(words: str) -> str:
    for many, one in (("lives", "life"), ("ies", "y"), ("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("s", "")):
        if words.endswith(many):
            return words.removesuffix(many) + one
    return words


def a(words: str) -> str:
    is_vowel = re.match(r"[aeio]|u[^ns]|un[^ai]|8|11 |18 ", words) and not words.startswith("one")
    return f"{'an' if is_vowel else 'a'} {words}"


def several(count: Number, thing: str) -> str:
    """Such as "1 chip", "3 chips" or "no chips"."""
    return f"{figure(count) if count else 'no'} {thing if count == 1 else plural(thing)}"


def figure(number: Number) -> str:
    text = write_number(number)
    return re.sub(r"(?:(?<![0-9])0)?\.5$", "½", text).replace("-", "−")


def in_words(number: Number) -> str:
    return _NUMBERS[int(number)] if number in range(len(_NUMBERS)) else figure(number)


def ordinal(number: Number) -> str:
    if number in range(1, len(_ORDINALS) + 1):
        return _ORDINALS[int(number) - 1]
    return nth(number)


def nth(number: Number) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(int(number) % 10, "th")
    return figure(number) + ending


def series(phrases: Iterable[object], last: str = "and") -> str:
    *others, final = [str(phrase) for phrase in phrases] or ["nothing"]
    comma = "," if any(re.search(r",| and | or ", phrase) for phrase in others) else ""
    return f"{', '.join(others)}{comma} {last} {final}" if others else final


def denied(clause: str) -> str:
    """The opposite of a clause that an author wrote."""
    if re.search(r" not\b", clause):
        return re.sub(r" not\b", "", clause, count=1)
    if re.search(r"\b(has|have|holds?) an? ", clause) and not re.search(r"\b(and|or|some\w*)\b", clause):
        return re.sub(r"\b(has|have|holds?) an? ", r"\1 no ", clause, count=1)
    found = re.search(_HELPERS, clause)
    if found and not re.search(r"\b(and|or|no|nobody|some\w*|any\w*|every\w*|all|a|an)\b", clause[: found.start()]):
        return f"{clause[: found.end()]} not{clause[found.end() :]}".replace("can not", "cannot")
    if re.match(r"you (hold|have|want|need|keep|play|take) ", clause) and " and " not in clause:
        return f"you do not {clause[4:]}"
    return f"it is not so that {clause}"


def capital(text: str) -> str:
    start = text.startswith("“")
    return text[: start + 1].upper() + text[start + 1 :]


def spoken(name: str) -> str:
    return name.replace("_", " ").strip()


def listed(words: Iterable[str], last: str = "or", quote: str = "`") -> str:
    quoted = [f"{quote}{word}{quote}" for word in words]
    return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)


def counted(number: int, noun: str) -> str:
    """A tally, such as "0 games" or "1,000 games"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
