"""Draws worlds and plays them on to the end of the deal. It is in the native subset."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ....dsl.base import limits
from ...engine.codegen.driver import Lowered
from ...engine.errors import Fault, GameFault
from ...engine.model.luck import Luck
from ...engine.model.menus import Chosen
from ...engine.runtime.core import Core
from ...engine.runtime.executable import SideRule
from ...engine.subset import memory_mark, release, swept
from ...engine.worlds.flow import Flow
from ...engine.worlds.picks import IGNORE, Wanted, found_on
from ...engine.worlds.replay import Planned, cost_of
from ...engine.worlds.sampler import plan_for
from ...engine.worlds.script import Script
from ...engine.worlds.walk import Walk
from ...learning.standing import standing
from .beliefs import Belief, Model
from .prospects import prospects

# What a call tells of itself, by place: the work, the playouts, the walk's reach, and the horizon.
WORK, PLAYOUTS, REACH, HORIZON = range(4)
FAR = 300  # decisions
# Where deals for points run long and the win rule says who leads, many short playouts tell more than a few long ones.
_LONG, _NEAR = 100, 16
_OVERHEAD = 5  # of a playout, in steps


class Plan:
    """What playouts need to know of a game, and what their machine code is made for."""

    def __init__(self, lowered: Lowered) -> None:
        self.worlds = plan_for(lowered)
        self.code = code = lowered.code
        payoff = code.program.payoff
        self.payoff = payoff and lowered.function(payoff.value, payoff.player)
        self.sides: Sequence[SideRule] = code.win.sides if code.win else ()
        self.reads_others = False


class Scene(NamedTuple):
    """Where worlds come from: a script, a flow that matches it, and where a walk starts."""

    script: Script
    flow: Flow
    step: int
    strand: int
    tally: list[int]


class Moves(NamedTuple):
    """Each has its place in `picks`, which are as a script has them."""

    places: Sequence[int]
    picks: Sequence[int]


class Players(Model, Protocol):
    """Whoever makes the moves of a playout. What that costs is added to `work`."""

    work: int

    def move(self, core: Core, luck: Luck) -> Chosen: ...

    def finish(self, standings: Sequence[int]) -> None: ...


def practise(plan: Plan, scene: Scene, players: Players, seed: int, work: int, playouts: int) -> None:
    """Plays on from one world after another, until so much work or so many playouts are done."""
    walk, tally = walk_in(plan, scene, seed), scene.tally
    belief = Belief(plan.worlds, players) if plan.reads_others else None
    mark = memory_mark()
    world = _first_world(plan, scene, walk, belief)
    while walk.work + players.work < work and tally[PLAYOUTS] < playouts:
        # A world may cost many playouts, and then it serves for as many.
        if walk.work <= 2 * players.work:
            world = swept(mark, walk.next_world(plan.worlds, scene.script, scene.flow, world, belief))
        start = memory_mark()
        core = _play(plan, players, tally, world, _opened(plan, world, walk.luck), walk.luck)
        players.finish(_standings(plan, world, core))
        release(start)
    tally[WORK], tally[REACH] = walk.work + players.work, walk.reach


def race(plan: Plan, scene: Scene, players: Players, moves: Moves, seed: int, work: int, results: list[int]) -> None:
    """Tries each move in one world after another and with the same luck.

    It stops when so much work is done, or when the `results` are full.
    """
    walk, tally, seat = walk_in(plan, scene, seed), scene.tally, scene.script.seat
    belief = Belief(plan.worlds, players) if plan.reads_others else None
    mark, done = memory_mark(), 0
    world = _first_world(plan, scene, walk, belief)
    while (walk.work + players.work < work or done == 0) and done + len(moves.places) <= len(results):
        if walk.work <= 2 * players.work or done == 0:
            world = swept(mark, walk.next_world(plan.worlds, scene.script, scene.flow, world, belief))
        shared_luck = walk.luck.below(1 << 62)
        for move in moves.places:
            start, luck = memory_mark(), Luck(shared_luck)
            core = _opened(plan, world, luck)
            first = found_on(plan.worlds.picks, core.menu_of(seat), Wanted(moves.picks, move, IGNORE, [], Luck(0)), 0)
            if first is not None and _goes_on(core, seat, first):
                core = _play(plan, players, tally, world, core, luck)
            standings = _standings(plan, world, core)
            players.finish(standings)
            results[done], done, players.work = standings[seat], done + 1, players.work + 1
            release(start)
    tally[WORK], tally[PLAYOUTS], tally[REACH] = walk.work + players.work, done, walk.reach


def walk_in(plan: Plan, scene: Scene, seed: int) -> Walk:
    return Walk(plan.worlds, scene.script, scene.flow, scene.step, scene.strand, scene.tally[REACH], seed)


def _first_world(plan: Plan, scene: Scene, walk: Walk, belief: Belief | None) -> Core:
    if belief is not None:
        belief.accepts(walk, scene.script, scene.flow)
    return walk.world(plan.worlds, scene.script, scene.flow)


def _opened(plan: Plan, world: Core, luck: Luck) -> Core:
    """A copy to play on. Those who have sealed a move choose again, as their hands now advise."""
    core = world.copy()
    core.ear, core.shuffler = None, Planned(plan.code.pack, 0, [], luck.below(1 << 62))
    if core.waiting is not None and core.sealed:
        waiting, core.fuel = list(core.waiting), limits.WORK
        for seat, _, _ in core.sealed:
            menu = core.menu
            for pc, make in plan.worlds.menus:
                if core.pc == pc:
                    menu = make(core, core.v, core.z, seat)
            waiting.append((seat, menu))
        core.sealed = ()
        core.wait_for(waiting)
    return core


def _play(plan: Plan, players: Players, tally: list[int], world: Core, core: Core, luck: Luck) -> Core:
    """A playout that meets a fault in the rules is valued where it stopped."""
    work, deal, mark = _OVERHEAD + cost_of(core), world.deal, memory_mark()
    tally[PLAYOUTS] += 1
    while core.seat >= 0 and core.decisions < world.decisions + tally[HORIZON] and work < limits.WORK // 1000:
        seat = core.seat
        if core.deal != deal:
            # A payoff that says only who has won may show nothing for several deals.
            if plan.payoff is None or standing(core, plan.payoff) != standing(world, plan.payoff):
                break
            deal = core.deal
        elif plan.payoff is None and seat == world.seat and core.pc == world.pc and _has_paid(world, core):
            break
        if not _goes_on(core, seat, players.move(core, luck)):
            break
        work, core = work + cost_of(core), swept(mark, core)
    if core.decisions > world.decisions + _LONG and core.deal == world.deal and plan.sides and plan.payoff is not None:
        tally[HORIZON] = _NEAR
    players.work += work
    return core


def _goes_on(core: Core, seat: int, move: Chosen) -> bool:
    core.fuel = limits.WORK
    try:
        core.choose(seat, move[0], move[1])
    except (Fault, GameFault):
        return False
    return True


def _has_paid(world: Core, core: Core) -> bool:
    """In a deal of many wagers that are each settled at once, the later ones would only add noise."""
    return any([chips > world.stack[seat] for seat, chips in enumerate(core.stack)])  # noqa: C419


def _standings(plan: Plan, world: Core, core: Core) -> list[int]:
    standings = standing(core, plan.payoff)
    if plan.payoff is not None and plan.sides and core.deal == world.deal and core.seat >= 0:
        # In a deal that is cut short, a clear lead counts as one point.
        for seat, lead in enumerate(prospects(core, plan.sides)):
            standings[seat] += lead
    return standings
