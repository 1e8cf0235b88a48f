"""What a person may be called, and when two names are too alike to tell apart."""

import re
import unicodedata

from .....dsl.base.cards import FACES
from ..limits import Refusal

NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # invisible, but part of many emoji and of some scripts
# Letters, marks and signs that are drawn as nothing: fillers, an empty Braille cell, selectors of a variant.
_BLANK = re.compile(
    f"[{_JOINERS}\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffc"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
_SPOKEN_FOR = ("you", "thehouse", "thebank", "thehost")  # the story and the ledger use these


def read_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if all(unicodedata.category(letter)[0] in "MZ" for letter in _BLANK.sub("", name)):
        raise Refusal("Type a name that can be seen." if name else "Type a name first.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"A name can have {NAME_LENGTH} letters at most.")
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS for letter in name):
        raise Refusal("That name has a character in it that cannot be shown.")
    words = re.findall(r"\w+", _BLANK.sub("", name))
    if re.sub(r"[\W_]", "", _seen(name)) in _SPOKEN_FOR or (words and all(word in FACES for word in words)):
        raise Refusal("That name would be confusing when the game is told. Try another.")
    return name


def alike(name: str, other: str) -> bool:
    return _seen(name) == _seen(other)


def _seen(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", _BLANK.sub("", name)).casefold().split())
