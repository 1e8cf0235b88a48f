"""Load a card game and play it. docs/api.md describes all that is public.

Each name is imported when it is first used: the command line must be ready for Ctrl-C before anything slow begins,
and a plain game needs neither the bots nor multiprocessing.
"""

from importlib import import_module

TYPE_CHECKING = False  # `typing` itself is slow to import
if TYPE_CHECKING:
    from .analysis.studies import compare, learn, simulate
    from .engine.errors import CardnightError, GameFault, IllegalMove, LogError, RulesError, SetupError
    from .engine.play.game import Game, State, load
    from .engine.text.moves import Move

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
    "compare",
    "learn",
    "load",
    "simulate",
]

_HOMES = {
    ".analysis.studies": ("compare", "learn", "simulate"),
    ".engine.errors": ("CardnightError", "GameFault", "IllegalMove", "LogError", "RulesError", "SetupError"),
    ".engine.play.game": ("Game", "State", "load"),
    ".engine.text.moves": ("Move",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return globals().setdefault(name, getattr(import_module(home, __name__), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
