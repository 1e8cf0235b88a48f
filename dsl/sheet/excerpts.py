"""A few words of the sheet, for what is said during a game."""

from functools import lru_cache

from ..base.english import YOU
from ..typed.expressions import Best, Binding, Expr
from ..typed.program import Program
from .phrases import lists
from .phrases.book import open_book
from .voice import Book, Voice


def condition_in_words(program: Program, condition: Expr, you: Binding | None, holds: bool = True) -> str:
    """A clause such as "you have no tricks". `players with lowest ...` is the condition that you are one of them."""
    voice = Voice(_book(program))
    if isinstance(condition, Best):
        return f"you have {lists.superlative(voice, condition.item, voice.plain(condition.key), condition.highest)}"
    return voice.calling(you, YOU).clause(voice.plain(condition), holds)


@lru_cache(4)
def _book(program: Program) -> Book:
    return open_book(program)
