"""Reads the others in a game with betting: how good their hands are in a world, and whether that fits their bets.

A hand's strength is the share of the hands that its player could hold which it beats, by the win rule as the
cards lie now. So it takes in neither the cards to come nor the hand of the seat that is searching.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any

from ..engine.chance import Dice
from ..engine.core import Core
from ..engine.events import Event, Wagered
from ..engine.showdown import SideRule
from ..engine.worlds import Worlds
from .budget import Budget
from .standing import score_of

_HANDS = 40  # that a hand is measured against
_REDRAWS = 8
_BLUFFS = 0.1  # how often the worst hand bets, for each time that the best one does
_MOST_BOLDNESS = 4


class Reader:
    def __init__(self, worlds: Worlds, seat: int, dice: Dice, budget: Budget) -> None:
        self._worlds, self._dice, self._budget = worlds, dice, budget
        world = self._world()
        self._sides = world.code.win.sides if world.code.win and world.code.has_betting else ()
        self._others = [other for other in world.players if other != seat and world.code.has_betting]
        self._boldness = {other: bold for other in self._others if (bold := _boldness(worlds.events, other, world.pot))}
        self._facing = world.code.has_betting and (world.level > 0 or world.menu_of(seat)[0][0].word == "check")
        self._count = min(_HANDS, budget.playouts or _HANDS)
        self._hands: dict[tuple[int, int], list[Any]] = {}
        for _ in range(self._count if self._sides and (self._facing or self._boldness) else 0):
            world = self._world()
            for other in self._others if self._facing else self._boldness:
                for index, side in enumerate(self._sides):
                    if (score := self._score(side, world, other)) is not None:
                        self._hands.setdefault((other, index), []).append(score)
        for scores in self._hands.values():
            scores.sort()

    def draw(self) -> tuple[Core, dict[int, float]]:
        """A world in which those who have bet are likely to hold good hands, and the strengths of hands in it."""
        tries = 0
        while True:
            world, strengths, tries = self._world(), dict[int, float](), tries + 1
            for other, bold in self._boldness.items():
                strengths[other] = self._strength(world, other)
                if tries < _REDRAWS and self._luck() > _BLUFFS + (1 - _BLUFFS) * strengths[other] ** bold:
                    break
            else:
                rest = [other for other in self._others if self._facing and other not in strengths]
                return world, strengths | {other: self._strength(world, other) for other in rest}

    def _world(self) -> Core:
        self._budget.pay_world(self._worlds.secrets)
        return self._worlds.draw(self._dice)

    def _luck(self) -> float:
        return self._dice.below(1000) / 1000

    def _score(self, side: SideRule, world: Core, seat: int) -> Any:
        self._budget.pay_score()
        return score_of(side, world, seat)

    def _strength(self, world: Core, seat: int) -> float:
        """From 0 to 1, and about evenly spread. Luck parts equal hands."""
        shares: list[float] = []
        for index, side in enumerate(self._sides):
            scores, score = self._hands.get((seat, index)), self._score(side, world, seat)
            if scores and score is not None:
                below, upto = bisect_left(scores, score), bisect_right(scores, score)
                beaten = below if side.best is max else len(scores) - upto
                shares.append((self._count - len(scores) + beaten + self._luck() * (upto - below)) / self._count)
        return max(shares) ** len(shares) if shares else self._luck()


def _boldness(events: Sequence[Event], seat: int, pot: int) -> float:
    """Grows with each bet and raise that the seat has made, by its size against the pot."""
    bold = 0.0
    for event in reversed(events):
        if isinstance(event, Wagered):
            if event.seat == seat and event.word in ("bet", "raise"):
                bold += 3 * event.chips / max(pot, event.chips, 1)
            pot -= event.chips
    return min(bold, _MOST_BOLDNESS)
