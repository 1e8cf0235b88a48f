"""Load a card game and play it. docs/api.md describes all that is public."""

from .engine.errors import CardnightError, GameFault, IllegalMove, LogError, RulesError, SetupError
from .engine.game import Game, load
from .engine.moves import Move
from .engine.state import State

__all__ = [
    "CardnightError",
    "Game",
    "GameFault",
    "IllegalMove",
    "LogError",
    "Move",
    "RulesError",
    "SetupError",
    "State",
    "load",
]
