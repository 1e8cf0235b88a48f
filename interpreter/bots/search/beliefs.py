"""Reads the others: a world is the likelier, the likelier they were to play in it as they did.

It is in the native subset.
"""

from typing import Protocol

from ...engine.model.menus import Chosen, Menu
from ...engine.runtime.core import Core
from ...engine.subset import memory_mark, swept
from ...engine.worlds.flow import Flow
from ...engine.worlds.replay import Plan, go_on, move_for, plan_shuffles
from ...engine.worlds.script import Script
from ...engine.worlds.walk import Walk

SURE = 1 << 16  # a chance

_READ = 16  # of the latest steps
_UNJUDGED = 1


class Model(Protocol):
    def chance(self, walk: Walk, core: Core, seat: int, menu: Menu, move: Chosen) -> int:
        """That the seat makes this move, in parts of SURE and above 0. What it costs is added to the walk's work."""
        ...


class Belief:
    """The judge of a walk. `likely` is the logarithm of how likely the others' moves are in its latest world."""

    def __init__(self, plan: Plan, model: Model) -> None:
        self.plan, self.model, self.likely = plan, model, _UNJUDGED

    def accepts(self, walk: Walk, script: Script, flow: Flow) -> bool:
        likely = self._likelihood(walk, script, flow)
        if self.likely != _UNJUDGED and likely - self.likely < _logarithm(1 + walk.luck.below(SURE)):
            return False
        self.likely = likely
        return True

    def _likelihood(self, walk: Walk, script: Script, flow: Flow) -> int:
        mark, likely = memory_mark(), 0
        core = walk.base.copy()
        core.ear = None
        for step in range(walk.window.step, len(script.movers)):
            seat = script.movers[step]
            move = move_for(self.plan, script, flow, step, core.menu_of(seat)) if step else None
            if move is not None and seat != script.seat and step + _READ >= len(script.movers):
                likely += _logarithm(self.model.chance(walk, core, seat, core.menu_of(seat), move))
            plan_shuffles(script, flow, step, core)
            go_on(core, seat, move)
            core, walk.work = swept(mark, core), walk.work + 1
        return likely


def with_whims(odds: int, whole: int, options: int, times: int) -> int:
    """The chance of a move with these odds, for a person who once in so many times makes just any move."""
    return ((times - 1) * (SURE * odds // whole) + SURE // options) // times + 1


def _logarithm(chance: int) -> int:
    """To base 2, in 64ths, and straight between the powers of 2. That of SURE is 0."""
    bits = chance.bit_length()
    return 64 * (bits - SURE.bit_length()) + (chance << 7 >> bits) - 64
