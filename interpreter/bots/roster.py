"""Bots by name."""

from collections.abc import Sequence

from ...dsl.diagnostics import listed
from ...dsl.printing import plain
from ..engine.errors import SetupError
from ..engine.game import Game
from .base import Bot, Reflex
from .strategy import Strategy

OPPONENT = "random"  # what people play against


def usual_bot(game: Game) -> str:
    """What bots play among themselves."""
    return "sensible" if "sensible" in game.program.strategies else "random"


def bot_names(game: Game) -> list[str]:
    return ["random", *game.program.strategies]


def make_bot(name: str, game: Game) -> Bot:
    name = name.strip().lower()
    if name in game.program.strategies:
        return Strategy(game, name)
    if name == "random":
        return Reflex()
    raise SetupError(plain(f"There is no bot `{name}` for {game.name}. You can have {listed(bot_names(game))}."))


def seat_names(names: Sequence[str], players: int) -> list[str]:
    """One name for each seat, from as many or from one for all."""
    if len(names) not in (1, players):
        raise SetupError(f"Name one bot for all, or one for each of the {players} seats, not {len(names)}.")
    return list(names) * (players // len(names))
