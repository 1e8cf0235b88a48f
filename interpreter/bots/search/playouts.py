"""Draws worlds and plays them on to the end of the deal. It is in the native subset."""

from collections.abc import Sequence
from typing import NamedTuple

from ....dsl.base import limits
from ...engine.codegen.driver import Lowered
from ...engine.errors import Fault, GameFault
from ...engine.model.luck import Luck
from ...engine.model.menus import Chosen, Form, Offer
from ...engine.runtime.core import Core
from ...engine.runtime.executable import SideRule
from ...engine.subset import memory_mark, release, swept
from ...engine.worlds.flow import Flow
from ...engine.worlds.picks import IGNORE, Wanted, filling_in, found_on
from ...engine.worlds.replay import Planned, cost_of
from ...engine.worlds.sampler import plan_for
from ...engine.worlds.script import Script
from ...engine.worlds.walk import Walk
from .hands import measures_of
from .opponents import fits
from .policy import TRAITS, Chooser, Mind, chooser_at, chosen, learn, merit, move_traits
from .standing import prospects, standing

# What a call tells of itself, by place: the work, the playouts, the walk's reach, and the horizon.
WORK, PLAYOUTS, REACH, HORIZON = range(4)
FAR = 300  # decisions
# Where deals for points run long and the win rule says who leads, many short playouts tell more than a few long ones.
_LONG, _NEAR = 100, 16
_REDRAWS = 8
_ONE_CARD = ("card",)


class Plan:
    """What playouts need to know of a game, and what their machine code is made for."""

    def __init__(self, lowered: Lowered) -> None:
        self.worlds = plan_for(lowered)
        self.code = code = lowered.code
        payoff = code.program.payoff
        self.payoff = payoff and lowered.function(payoff.value, payoff.player)
        self.sides: Sequence[SideRule] = code.win.sides if code.win else ()
        self.measures = measures_of(lowered)


class Scene(NamedTuple):
    """Where worlds come from: a script, a flow that matches it, where a walk starts, and how bold each seat was."""

    script: Script
    flow: Flow
    step: int
    strand: int
    bold: Sequence[int]
    tally: list[int]


class Moves(NamedTuple):
    """Each has its place in `picks`, which are as a script has them."""

    places: Sequence[int]
    picks: Sequence[int]


def practise(plan: Plan, scene: Scene, mind: Mind, seat: int, seed: int, work: int, playouts: int) -> None:
    """Lets the seat learn, or with -1 everyone, until so much work or so many playouts are done."""
    walk, tally = _walk(plan, scene, seed), scene.tally
    mark, played = memory_mark(), 0
    world = walk.world(plan.worlds, scene.script, scene.flow)
    while walk.work + played < work and tally[PLAYOUTS] < playouts:
        # A world may cost many playouts, and then it serves for as many.
        if walk.work <= 2 * played:
            world = swept(mark, _next_world(plan, scene, mind, walk, world))
        start = memory_mark()
        core, cost = _play(plan, mind, tally, world, _opened(plan, world, walk.luck), seat, True, walk.luck)
        played += cost
        learn(mind, _standings(plan, world, core), plan.payoff is None)
        release(start)
    tally[WORK], tally[REACH] = walk.work + played, walk.reach


def race(plan: Plan, scene: Scene, mind: Mind, moves: Moves, seed: int, work: int, results: list[int]) -> None:
    """Tries each move in one world after another and with the same luck.

    It stops when so much work is done, or when the `results` are full.
    """
    walk, tally, seat = _walk(plan, scene, seed), scene.tally, scene.script.seat
    mark, played, done = memory_mark(), 0, 0
    world = walk.world(plan.worlds, scene.script, scene.flow)
    while walk.work + played < work and done + len(moves.places) <= len(results):
        if walk.work <= 2 * played or done == 0:
            world = swept(mark, _next_world(plan, scene, mind, walk, world))
        shared_luck = walk.luck.below(1 << 62)
        for move in moves.places:
            start, luck = memory_mark(), Luck(shared_luck)
            core = _opened(plan, world, luck)
            first = found_on(plan.worlds.picks, core.menu_of(seat), Wanted(moves.picks, move, IGNORE, [], Luck(0)), 0)
            if first is not None and _goes_on(core, seat, first):
                core, cost = _play(plan, mind, tally, world, core, seat, False, luck)
                played += cost
            results[done], done, played = _standings(plan, world, core)[seat], done + 1, played + 1
            release(start)
    tally[WORK], tally[PLAYOUTS], tally[REACH] = walk.work + played, done, walk.reach


def weigh(plan: Plan, scene: Scene, mind: Mind, moves: Moves, merits: list[int]) -> None:
    """Finds how much the seat has come to like what each move is made with."""
    world = _walk(plan, scene, 0).world(plan.worlds, scene.script, scene.flow)
    world.seat, menu = scene.script.seat, world.menu_of(scene.script.seat)
    chooser, mark = chooser_at(plan.measures, mind, world, TRAITS, False, -1), memory_mark()
    for at, move in enumerate(moves.places):
        for offer in menu:
            merits[at] += _merit_in(plan, mind, chooser, offer, Wanted(moves.picks, move, IGNORE, [], Luck(0)))
        release(mark)


def _merit_in(plan: Plan, mind: Mind, chooser: Chooser, offer: Offer, wanted: Wanted) -> int:
    found = filling_in(plan.worlds.picks, offer, wanted)
    return sum([merit(mind, TRAITS, move_traits(plan.worlds, chooser, offer[0], value)) for value in found])


def _walk(plan: Plan, scene: Scene, seed: int) -> Walk:
    return Walk(plan.worlds, scene.script, scene.flow, scene.step, scene.strand, scene.tally[REACH], seed)


def _next_world(plan: Plan, scene: Scene, mind: Mind, walk: Walk, world: Core) -> Core:
    """One in which those who have bet are likely to hold good hands."""
    for _ in range(_REDRAWS):
        world = walk.next_world(plan.worlds, scene.script, scene.flow, world)
        if not plan.measures or fits(plan.measures, world, scene.bold, mind.met, walk.luck) > 0:
            break
    return world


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


def _play(
    plan: Plan, mind: Mind, tally: list[int], world: Core, core: Core, own: int, is_learning: bool, luck: Luck
) -> tuple[Core, int]:
    """Gives the work too. A playout that meets a fault in the rules is valued where it stopped."""
    work, deal, latest, mark = 2, world.deal, -1, memory_mark()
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
        weights = TRAITS * int(seat == own)
        chooser = chooser_at(plan.measures, mind, core, weights, is_learning and own in (seat, -1), latest)
        work += cost_of(core)
        move = chosen(plan.worlds, mind, chooser, luck)
        latest = _card_played(move) if _is_one_card(move[0]) else latest
        if not _goes_on(core, seat, move):
            break
        work, core = work + cost_of(core), swept(mark, core)
    if core.decisions > world.decisions + _LONG and core.deal == world.deal and plan.sides and plan.payoff is not None:
        tally[HORIZON] = _NEAR
    return core, work


def _is_one_card(form: Form) -> bool:
    return form.kinds == _ONE_CARD


def _card_played(move: Chosen) -> int:
    card: int | None = move[1]
    return -1 if card is None else card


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
