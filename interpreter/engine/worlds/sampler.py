"""Draws whole games that one seat cannot tell from the real one.

Of the real game it is given the seat's events, the stacks, and one mark of the rest of the seat's view. So no rule
file can make it give a secret away. docs/architecture.md tells how it goes about it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..codegen.driver import Lowered
from ..codegen.late_machine import LateMachine
from ..errors import GameFault
from ..knowledge.witness import Witness, since
from ..model.menus import Played
from ..model.offers import random_move
from ..model.rng import Dice, Seeded
from ..model.sight import as_json, seen_by
from ..runtime.core import NOBODY, Core
from .flow import BITS, Flow
from .journal import viewer_of
from .mending import FIRST_SLICE, begin, mend
from .past import Past
from .replay import Plan, Planned, move_for, outlook, plan_shuffles
from .script import Chapters, shared, write_script
from .strands import NONE
from .walk import farthest, wander

_MOST_WORK = 1_500_000  # steps that are replayed
_SETTLING_WORK, _LEAST_CHANGES, _MOST_CHANGES = 600, 6, 40
_RETELLINGS = 4_000  # steps, to find a world whose hands are also called the same


def plan_for(lowered: Lowered) -> Plan:
    if Plan not in lowered.tools:
        lowered.tools[Plan] = Plan(lowered)
    return lowered.tools[Plan]


def entries_of(plan: Plan) -> dict[Callable[..., Any], tuple[object, ...]]:
    """What a machine must have, to be lent to `Worlds`."""
    return {begin: (), mend: (plan,), wander: (plan,)}


@dataclass
class Guess:
    """A flow, and how far a walk from it reaches. If it is not `exact`, it is the nearest that was found."""

    flow: Flow
    is_exact: bool
    reach: int


@dataclass(frozen=True)
class World:
    core: Core
    played: list[Played]
    fault: GameFault | None
    is_exact: bool


class Worlds:
    """For one seat at one moment. A walk changes the script from `step` and `strand` on."""

    def __init__(self, lowered: Lowered, core: Core, witness: Witness, machine: LateMachine | None = None) -> None:
        self.plan = plan = plan_for(lowered)
        if machine is None and Worlds not in lowered.tools:
            lowered.tools[Worlds] = LateMachine(plan.code, entries_of(plan))
        self._run: LateMachine = machine or lowered.tools[Worlds]
        self.events, seat = tuple(witness.events), NOBODY if witness.seat is None else witness.seat
        mark = outlook(plan, core, seat)
        self.script, self._chapters = write_script(plan.code, plan.picks, self.events, core.start, seat, mark)
        latest = 0 if plan.code.keeps_secrets_across_deals else -1
        self.step, self.strand = self._chapters.steps[latest], self._chapters.strands[latest]

    def guess(self, dice: Dice, most_work: int = _MOST_WORK, past: Past | None = None) -> Guess:
        """A world, which the bias of the search for it has had some time to wear off.

        With a `past`, the deals that are over are always explained in the same way, which is remembered there.
        """
        script, strands = self.script, len(self.script.pins)
        words = -(-self.plan.code.pack.size // BITS)
        flow = Flow(
            faces=shared([NONE]) * strands,
            before=shared([NONE]) * strands,
            after=shared([NONE]) * strands,
            bans=shared([0]) * (strands * words),
            luck=shared([0]) * len(script.movers),
            manners=shared(script.manners),
            probed=shared([0]) * len(script.movers),
        )
        solved = 0 if past is None else past.explain(script, self._chapters, flow, self._run)
        chapters, end = self._chapters, len(self._chapters.steps)
        self._run(begin, script, flow, chapters, solved, end, _seed(dice), changing=flow)
        # A first guess that fits as it is has no bias from mending.
        solved = self._run(mend, script, flow, chapters, solved, end, 0, 0, changing=flow)
        guess = Guess(flow, solved == end or self._mended(flow, solved, dice, most_work), farthest(script))
        if guess.is_exact:
            changes = 0 if solved == end else _SETTLING_WORK // (len(script.movers) - self.step)
            self.wander(guess, min(max(changes, _LEAST_CHANGES), _MOST_CHANGES), dice)
        return guess

    def _mended(self, flow: Flow, solved: int, dice: Dice, most_work: int) -> bool:
        chapters, spent, work = self._chapters, 0, FIRST_SLICE
        while spent < most_work:
            end = len(chapters.steps)
            solved = self._run(mend, self.script, flow, chapters, solved, end, _seed(dice), work, changing=flow)
            if solved == end:
                return True
            spent, work = spent + work, min(2 * work, most_work // 8)
            if solved and spent > most_work // (20 if self.step == 0 else 2):
                # What is wrong may hang on a secret from an earlier deal.
                chapters, solved = Chapters(shared([0]), shared([0]), shared([0])), 0
        return False

    def wander(self, guess: Guess, changes: int, dice: Dice) -> None:
        flow, start = guess.flow, (self.step, self.strand, guess.reach)
        guess.reach = self._run(wander, self.script, flow, *start, _seed(dice), changes, changing=flow)

    def draw(self, dice: Dice) -> World:
        """With a history. Machine code cannot tell all that words do, so this one is held to the seat's events too."""
        guess = self.guess(dice)
        for _ in range(1 + _RETELLINGS // len(self.script.movers)):
            world = self._played_out(guess.flow, guess.is_exact, dice)
            if not world.is_exact or self._is_seen_alike(world.core):
                return world
            self.wander(guess, 2, dice)
        return self._played_out(guess.flow, False, dice)

    def _played_out(self, flow: Flow, is_exact: bool, dice: Dice) -> World:
        """Where the script cannot be followed, the moves are random."""
        script, code, played = self.script, self.plan.code, list[Played]()
        core = Core(code, tuple(script.stacks), Planned(code.pack, 0, [], _seed(dice)), history=True)
        fault = None
        try:
            plan_shuffles(script, flow, 0, core)
            core.run()
            for step in range(1, len(script.movers)):
                if core.seat == NOBODY:
                    break
                seat = script.movers[step] if core.menu_of(script.movers[step]) else core.seat
                move = move_for(self.plan, script, flow, step, core.menu_of(seat))
                played.append(Played(seat, *move or random_move(core.menu_of(seat), dice), 0))
                plan_shuffles(script, flow, step, core)
                core.choose(*played[-1][:3])
                played[-1] = played[-1]._replace(shuffles=core.shuffles)
        except GameFault as error:
            core.seat, core.waiting, fault = NOBODY, None, error
        core.shuffler = Seeded(dice.below(1 << 64))
        return World(core, played, fault, is_exact)

    def _is_seen_alike(self, core: Core) -> bool:
        events = [seen_by(event, viewer_of(self.script.seat)) for event in since(core.history or ())]
        return len(events) == len(self.events) and all(
            one == other or as_json(one) == as_json(other) for one, other in zip(events, self.events, strict=True)
        )


def _seed(dice: Dice) -> int:
    return dice.below(1 << 62)
