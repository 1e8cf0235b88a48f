"""Bots by name."""

from collections.abc import Sequence

from ...dsl.base.english import listed
from ...dsl.diagnostics.render import plain
from ..engine.errors import SetupError
from ..engine.play.game import Game
from .base import Bot, Reflex
from .search import Search
from .strategy import Strategy

OPPONENT = "search"  # what people play against
LEARNED = "learned"
_MOST_PLAYOUTS = 1_000_000


def usual_bot(game: Game) -> str:
    """What bots play among themselves."""
    return "sensible" if "sensible" in game.program.strategies else "random"


def bot_names(game: Game) -> list[str]:
    """Of those that are ready to play."""
    return list(dict.fromkeys(["random", "search", *game.program.strategies]))


def is_learned(name: str, game: Game) -> bool:
    """A strategy of that name comes first."""
    return name.strip().lower() == LEARNED and LEARNED not in game.program.strategies


def make_bots(names: Sequence[str], game: Game, stacks: tuple[int, ...], workers: int | None = None) -> list[Bot]:
    """One for each name. `learned` may have to learn first, so a wrong name is refused before that."""
    made: dict[str, Bot] = {name: make_bot(name, game) for name in names if not is_learned(name, game)}
    if rest := set(names) - made.keys():
        from .learned import learned_bot  # it needs NumPy, which would slow the start of every command

        made |= dict.fromkeys(rest, learned_bot(game, stacks, workers))
    return [made[name] for name in names]


def make_bot(name: str, game: Game) -> Bot:
    """Any but `learned`, which is made for a table."""
    name = name.strip().lower()
    if name in game.program.strategies:
        return Strategy(game, name)
    if name == "random":
        return Reflex()
    kind, colon, count = (part.strip() for part in name.partition(":"))
    if kind == "search":
        return Search(_playouts(name, count) if colon else None)
    names = listed(dict.fromkeys([*bot_names(game), LEARNED]))
    raise SetupError(plain(f"There is no bot `{name[:40]}` for {game.name}. You can have {names}."))


def _playouts(name: str, count: str) -> int:
    if count.isascii() and count.isdecimal() and len(count) < 20 and 1 <= int(count) <= _MOST_PLAYOUTS:
        return int(count)
    raise SetupError(
        f"There is no bot `{plain(name[:40])}`. After `search:` comes the number of playouts a move, "
        f"a whole number from 1 to {_MOST_PLAYOUTS}, as in `search:200`."
    )


def seat_names(names: Sequence[str], players: int) -> list[str]:
    """One name for each seat, from as many or from one for all."""
    if len(names) not in (1, players):
        raise SetupError(f"Name one bot for all, or one for each of the {players} seats, not {len(names)}.")
    return list(names) * (players // len(names))
