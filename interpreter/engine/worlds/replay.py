"""Plays a script again with the cards and luck of a flow, until it goes otherwise. It is in the native subset."""

from collections.abc import Sequence
from typing import NamedTuple

from ....dsl.base import limits
from ....dsl.typed.expressions import VariableValue
from ..codegen.driver import Lowered
from ..errors import Fault, GameFault
from ..model.luck import Luck, Quick
from ..model.marks import folded, text_mark
from ..model.menus import SHORT, Chosen, Form, Lazy, Menu, Offer
from ..model.pack import Pack
from ..model.sieve import Sieve
from ..runtime.core import Core
from ..subset import memory_mark, release, swept
from .flow import Flow, ban
from .journal import Journal, viewer_of
from .picks import Picks, Wanted, found_on
from .script import UNCHECKED, Script
from .strands import NONE

WHOLE = 1 << 60  # the progress of a replay that has matched all through

_FUEL_IN_A_STEP = 30_000


class Plan:
    """What replays need to know of a game, and what their machine code is made for."""

    def __init__(self, lowered: Lowered) -> None:
        self.code = code = lowered.code
        self.picks = Picks(code)
        self.words = tuple(text_mark(form.word) for form in code.forms)
        self.menus = tuple((pc, pause.menu) for pc, pause in code.pauses.items() if pause.menu)
        self.displayed = tuple(
            (lowered.function(value, each.formula.player), code.marker(value.type), each.private)
            for each in code.program.display
            if isinstance(value := each.formula.value, VariableValue)
            and value.variable.owner in (("player", "team") if each.private else ("player", "team", "table"))
        )


class Planned:
    """Shuffles that bring the faces in these `orders`, as far as the cards allow. Later ones are left to chance."""

    __slots__ = ("first", "orders", "pack", "rest")

    def __init__(self, pack: Pack, first: int, orders: list[list[int]], seed: int) -> None:
        self.pack, self.first, self.orders, self.rest = pack, first, orders, Quick(seed)

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        if number - self.first >= len(self.orders):
            return self.rest.order(number, cards, faces)
        order: list[int] = []
        is_left = [False] * self.pack.size
        for card in cards:
            is_left[card] = True
        for face in self.orders[number - self.first]:
            card = face
            while card >= 0 and not is_left[card]:
                card = self.pack.next_copies[card]
            if card >= 0:
                is_left[card] = False
                order.append(card)
        return order if len(order) == len(cards) else [card for card in cards if is_left[card]] + order


class Run(NamedTuple):
    """How far a replay came: to this `step` and place `at` in what is noted. Both count towards its `progress`.

    It stopped before the step if the move was `refused`. If another card took a strand's way, `face` is that card's.
    """

    core: Core
    progress: int
    step: int
    at: int
    refused: bool
    face: int
    work: int


def new_game(plan: Plan, script: Script) -> Core:
    core = Core(plan.code, tuple(script.stacks), Planned(plan.code.pack, 0, [], 0), orders=False)
    core.ear = Journal(0)
    return core


def replay(plan: Plan, script: Script, flow: Flow, base: Core, first: int, end: int) -> Run:
    """The steps from `first`, before which the `base` stands, up to `end`."""
    mark, work = memory_mark(), 1
    core = base.copy()
    core.ear = Journal(viewer_of(script.seat))
    for step in range(first, end):
        at = script.noted_ends[step - 1] if step else 0
        move = move_for(plan, script, flow, step, core.menu_of(script.movers[step])) if step else None
        if step and move is None:
            return Run(core, at + 2 * step - 1, step, at, True, NONE, work)
        plan_shuffles(script, flow, step, core)
        go_on(core, script.movers[step], move)
        work += cost_of(core)
        numbers = _journal(core)
        if step == len(script.movers) - 1:
            numbers.append(outlook(plan, core, script.seat))
        due = script.noted_ends[step] - at
        matched = _matched(script, flow, numbers, at, min(due, len(numbers)))
        if matched < max(due, len(numbers)):
            face = numbers[matched] if matched < min(due, len(numbers)) and script.noted[at + matched] < 0 else NONE
            return Run(core, at + matched + 2 * step, step, at + matched, False, face, work)
        numbers.clear()
        core = swept(mark, core)
    return Run(core, WHOLE, end, 0, False, NONE, work)


def cost_of(core: Core) -> int:
    """Of the latest step, in steps of a simple game. Fuel is charged for the worst case, so it counts little."""
    return 1 + (limits.WORK - core.fuel) // _FUEL_IN_A_STEP


def _journal(core: Core) -> list[int]:
    return core.ear.numbers if isinstance(core.ear, Journal) else []


def go_on(core: Core, seat: int, move: Chosen | None) -> None:
    """A fault is one more way to go otherwise, unless the real game met it too."""
    try:
        if move is None:
            core.run()
        else:
            core.choose(seat, move[0], move[1])
    except (Fault, GameFault):
        return


def plan_shuffles(script: Script, flow: Flow, step: int, core: Core) -> None:
    first = script.shuffle_ends[step - 1] if step else 0
    if first < script.shuffle_ends[step]:
        knots = [script.shuffles[at] for at in range(first, script.shuffle_ends[step])]
        orders = [[flow.faces[knot + at] for at in range(0 if knot == NONE else script.sizes[knot])] for knot in knots]
        core.shuffler = Planned(core.code.pack, core.shuffles, orders, 0)


def move_for(plan: Plan, script: Script, flow: Flow, step: int, menu: Menu) -> Chosen | None:
    wishes = [flow.faces[script.wishes[at]] for at in range(script.wish_ends[step - 1], script.wish_ends[step])]
    luck = Luck(flow.luck[step])
    wanted = Wanted(script.picks, script.moves[step], flow.manners[step], wishes, luck)
    return found_on(plan.picks, menu, wanted, luck.below(len(menu)) if flow.luck[step] else 0)


def _matched(script: Script, flow: Flow, numbers: list[int], first: int, count: int) -> int:
    """How many of the numbers are as they should be. Unseen cards of one lot may come in any order."""
    at = 0
    while at < count:
        noted = script.noted[first + at]
        if noted == UNCHECKED or numbers[at] == (noted if noted >= 0 else flow.faces[strand_of(noted)]):
            at += 1
            continue
        if noted >= 0 or noted % 2:
            return at
        later = at + 1
        while later < count and script.noted[first + later] < 0 and numbers[later] != flow.faces[strand_of(noted)]:
            later += 1
        if later == count or script.noted[first + later] >= 0:
            return at
        numbers[at], numbers[later] = numbers[later], numbers[at]
    return count


def strand_of(noted: int) -> int:
    return (-2 - noted) // 2


def outlook(plan: Plan, core: Core, seat: int) -> int:
    """The mark of what a view holds that no event tells: who is to act, the seat's choices, and displayed names."""
    mark = int(core.waiting is None)
    for other in range(core.n):
        mark = folded(mark, int(len(core.menu_of(other)) > 0))
    if seat >= 0:
        for offer in core.menu_of(seat):
            mark = _offered(plan, offer, mark)
    fuel = core.fuel
    for value, marker, is_private in plan.displayed:
        for owner in range(core.n):
            if owner == seat or not is_private:
                mark = folded(mark, marker(value(core, core.v, core.z, owner)))
    core.fuel = fuel
    return mark


def _offered(plan: Plan, offer: Offer, mark: int) -> int:
    form, values = offer
    mark = folded(mark, plan.words[form.index])
    if type(values) is Sieve or len(values) > SHORT:
        return mark
    if len(form.kinds) == 1 and not isinstance(values, Lazy) and _is_single(form):
        for value in values:
            mark = folded(mark, plan.picks.markers[form.index][0](value))
    return folded(mark, len(values))


def _is_single(form: Form) -> bool:
    return form.kinds[0] != "cards" and form.kinds[0] != "places"


def probe(plan: Plan, script: Script, flow: Flow, core: Core, step: int) -> int:
    """Bans the faces that would have made the step's move illegal, as a heart does in a hand that followed no heart.

    The mover's unknown cards are replaced by trial ones, on the table at which the move was refused. Gives the work.
    """
    flow.probed[step] = 1
    held, work, pack = range(script.held_ends[step - 1], script.held_ends[step]), 0, core.code.pack
    for zone in range(len(core.z)):
        strands = [script.held[at] for at in held if script.held_in[at] == zone]
        unknown = [flow.faces[strand] for strand in strands]
        for at in range(script.wish_ends[step - 1], script.wish_ends[step]):
            if flow.faces[script.wishes[at]] in unknown:
                unknown.remove(flow.faces[script.wishes[at]])
        if not unknown:
            continue
        kept: list[int] = []
        real, size = core.z[zone], len(unknown)
        for card in real:
            if pack.alike[card] in unknown:
                unknown.remove(pack.alike[card])
            else:
                kept.append(card)
        faces = [card for card in range(pack.size) if pack.alike[card] == card]
        doubtful = [face for face in faces if not _allows(plan, script, flow, core, step, zone, kept + [face] * size)]
        fine = [face for face in faces if face not in doubtful and face not in kept]
        for face in doubtful if fine else ():
            if not _allows(plan, script, flow, core, step, zone, [*kept, *[fine[0]] * (size - 1), face]):
                for strand in strands:
                    ban(flow, strand, face)
        core.z[zone] = real
        work += len(faces) + len(doubtful)
    return work


def _allows(plan: Plan, script: Script, flow: Flow, core: Core, step: int, zone: int, cards: list[int]) -> bool:
    core.z[zone], core.fuel = cards, limits.WORK // 100
    mark, is_allowed = memory_mark(), False
    try:
        for pc, menu in plan.menus:
            if core.pc == pc:
                offers = menu(core, core.v, core.z, script.movers[step])
                is_allowed = move_for(plan, script, flow, step, offers) is not None
    except Fault:
        is_allowed = False
    release(mark)
    return is_allowed
