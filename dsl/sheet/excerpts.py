"""A few words of the sheet, for what is said during a game and in a verdict."""

from functools import lru_cache

from ..typed.expressions import Best, Binding, Expr
from ..typed.program import Program, Side
from .grammar.phrases import YOU, Relative
from .grammar.speaker import text
from .phrases import lists
from .phrases.book import open_book
from .voice import Voice

_book = lru_cache(4)(open_book)


def condition_in_words(program: Program, condition: Expr, you: Binding | None, holds: bool = True) -> str:
    """A clause such as "you have no tricks". `players with lowest ...` is the condition that you are one of them."""
    voice = Voice(_book(program))
    if isinstance(condition, Best):
        return f"you have {_best(voice, condition.item, condition.key, condition.highest)}"
    return text(voice.calling(you, YOU).clause(voice.plain(condition), holds))


def best_for(program: Program, side: Side) -> str:
    """What wins the side, as in "the total nearest to 7"."""
    return _best(Voice(_book(program)), side.score.player, side.score.value, side.highest)


def in_the_running(program: Program, among: Expr) -> str:
    """Who can win, as in "the players who have at least 3 tricks"."""
    voice = Voice(_book(program))
    return text(voice.noun(voice.opened(voice.plain(among))))


def _best(voice: Voice, item: Binding | None, key: Expr, highest: bool) -> str:
    player, criteria = lists.best_player(voice, item, key, highest)
    said = (player.counted("a").then(each) if isinstance(each, Relative) else each for each in criteria)
    return " or, if that does not decide, ".join(map(text, said))
