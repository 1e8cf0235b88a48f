"""How well each seat stands, in a game that may not be over."""

from collections.abc import Sequence

from ..engine.core import Core
from ..engine.errors import GameFault
from ..engine.game import Game

# Below 1, so that a game in which all win or lose together still has something to play for.
_RIVALRY = 0.5


def standing(game: Game, core: Core) -> list[float]:
    """In a game for points, the payoff as if it ended now, less a part of what the rivals have on average.

    In a game for chips, those won so far and an equal share of the pot, which the eliminated do not get.
    """
    points = _points(game, core)
    if points is None:
        share = core.pot / (len(core.players) or 1)
        return [core.stack[seat] - core.start[seat] + share * (seat in core.players) for seat in range(core.n)]
    sides = game.program.teams or core.n
    rivals = core.n - core.n // sides
    whole = sum(points)
    return [
        own - _RIVALRY * (whole - sum(points[seat % sides :: sides])) / (rivals or 1) for seat, own in enumerate(points)
    ]


def _points(game: Game, core: Core) -> Sequence[float] | None:
    if game.program.payoff is None:
        return None
    try:
        scores = core.payoffs or [game.lowered.evaluate(core, game.program.payoff, seat) for seat in range(core.n)]
    except GameFault:
        # The formula need only make sense at the end.
        return [0] * core.n
    return [float(score) for score in scores]
