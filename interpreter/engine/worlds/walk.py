"""Goes on from one world that matches a script to the next. It is in the native subset.

Some cards change places, and the change is kept if the replay still matches. Each change is as likely as its undoing,
so in the long run every deal that fits comes as often as any other (Metropolis).
"""

from typing import Protocol

from ..model.luck import Luck
from ..runtime.core import Core
from ..subset import memory_mark, swept
from .flow import Flow, Stretch, exchange, stretch_of
from .mending import Change, Window, any_stretch, undo, window_of, with_new_luck
from .replay import WHOLE, Plan, new_game, probe, replay
from .script import Script
from .strands import OPEN

FINE = 16  # parts of one try, in which `reach` is counted


class Judge(Protocol):
    def accepts(self, walk: "Walk", script: Script, flow: Flow) -> bool:
        """Whether to go on to this flow, which matches the script. So some worlds can be made likelier than others."""
        ...


class Walk:
    """`reach` is the most exchanges that a change tries. It grows as changes are kept, and shrinks as they fail."""

    __slots__ = ("base", "kept", "luck", "reach", "window", "work")

    def __init__(self, plan: Plan, script: Script, flow: Flow, step: int, strand: int, reach: int, seed: int) -> None:
        self.base = replay(plan, script, flow, new_game(plan, script), 0, step).core
        self.window = window_of(script, step, strand, len(script.movers), OPEN)
        self.luck, self.reach, self.kept, self.work = Luck(seed), reach, 0, 0

    def world(self, plan: Plan, script: Script, flow: Flow) -> Core:
        return replay(plan, script, flow, self.base, self.window.step, len(script.movers)).core

    def next_world(self, plan: Plan, script: Script, flow: Flow, world: Core, judge: Judge | None) -> Core:
        """It is the `world` again if the change fails."""
        luck = self.luck
        is_heedless = luck.below(8) == 0
        change = _changed(script, flow, self.window, 1 if is_heedless else self.reach // FINE, is_heedless, luck)
        run = replay(plan, script, flow, self.base, self.window.step, len(script.movers))
        self.work += run.work
        is_kept = run.progress == WHOLE and (judge is None or judge.accepts(self, script, flow))
        if run.refused and not flow.probed[run.step]:
            self.work += probe(plan, script, flow, run.core, run.step)
        elif not is_heedless:
            self.reach = min(max(self.reach * (9 if is_kept else 6) // 8, FINE), farthest(script))
        if not is_kept:
            undo(flow, change)
            return world
        self.kept += 1
        return run.core


def farthest(script: Script) -> int:
    return FINE * (4 + 3 * len(script.unknown))


def _changed(script: Script, flow: Flow, window: Window, reach: int, is_heedless: bool, luck: Luck) -> Change:
    """Bans are only guesses, so now and then they are not heeded."""
    done: list[Stretch] = []
    unknown = script.unknown
    for _ in range(reach - luck.below(2 + reach // 2)):
        if unknown and luck.below(4):
            stretch = stretch_of(script, flow, luck.pick(unknown), luck.pick(unknown))
        else:
            stretch = any_stretch(script, flow, window, luck)
        if stretch is not None and (is_heedless or stretch.broken + stretch.anew == 0):
            exchange(flow, stretch)
            done.append(stretch)
    if not window.hidden or luck.below(4) == 0:
        return Change(done, 0, 0, 0)
    step = script.hidden[window.hidden[luck.below(len(window.hidden))]]
    return with_new_luck(flow, done, step, flow.manners[step], luck)


def wander(plan: Plan, script: Script, flow: Flow, step: int, strand: int, reach: int, seed: int, count: int) -> int:
    """Makes so many changes from this step and strand on. Gives the reach that it has come to."""
    walk = Walk(plan, script, flow, step, strand, reach, seed)
    mark = memory_mark()
    world = walk.base
    for _ in range(count):
        world = swept(mark, walk.next_world(plan, script, flow, world, None))
    return walk.reach
