"""What a person is told who asks for a hint."""

from collections.abc import Callable
from itertools import islice

from ..bots.base import turn_of
from ..bots.search import Search
from ..engine.play.game import State
from ..engine.text.moves import Move

_LISTED = 8


def hint(state: State, seat: int, seed: int, label: Callable[[Move], str]) -> list[str]:
    """The move that `search` would make, and then what it found each move to be worth."""
    rated = Search().rate(turn_of(state, seat, seed))
    if not rated:
        return ["There is no hint this time: no way to lay the hidden cards was found that fits all you have seen."]
    best, shown = rated[0], rated[:_LISTED]
    if state.game.program.payoff is None:
        heading, base = "Roughly the chips that each move leaves you up or down, when this deal is over:", 0.0
    else:
        # The search's measure of points counts the rivals' too, so only its differences mean anything to a player.
        heading, base = "Roughly the points that each move gains or costs you, beside that one:", best.worth
    width = max(len(label(move)) for move, _ in shown)
    figures = [f"{worth - base:+z,.1f}" for _, worth in shown]
    lines = [f"You might play `{label(best.move)}`. {heading}"]
    for (move, _), figure in zip(shown, figures, strict=True):
        lines.append(f"  {label(move):{width}}  {figure:>{max(map(len, figures))}}")
    if any(worth > best.worth for _, worth in rated):
        lines.append("A higher figure may be luck, so the move that the learned bot makes comes first.")
    if len(list(islice(state.moves(seat), len(shown) + 1))) > len(shown):
        lines.append("These are the best of the moves that were tried.")
    return lines
