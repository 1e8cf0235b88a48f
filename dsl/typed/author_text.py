"""An author's own sentences, with the options' values filled in."""

import re

from ..base.english import is_plural, singular, spoken
from ..syntax.lexer import plain_name
from .options import write_value
from .program import Program


def filled(sentence: str, program: Program) -> str:
    """Where the value is one, "{ante} chips" becomes "1 chip"."""

    def value(blank: re.Match[str]) -> str:
        name, after = plain_name(blank[1]), blank[2] or ""
        if name not in program.settings:
            return blank[0]
        written = spoken(write_value(program.settings[name]))
        return written + (singular(after) if written == "1" and _is_counted(after.strip()) else after)

    return re.sub(r"\{(\w+)\}( [a-z]+)?", value, sentence)


def _is_counted(word: str) -> bool:
    """Small words, and the verbs that may follow a number, also end in an s."""
    verbs = ("does", "goes", "wins", "loses", "takes", "pays", "costs", "counts", "scores", "makes", "gets", "ends")
    return is_plural(word) and len(word) > 3 and word not in (*verbs, "always", "towards")
