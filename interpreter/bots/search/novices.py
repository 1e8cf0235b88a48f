"""Players of playouts who know nothing of the game, and learn as they go. It is in the native subset."""

from collections.abc import Sequence

from ...engine.codegen.driver import Lowered
from ...engine.model.luck import Luck
from ...engine.model.menus import RAISE, Chosen, Form, Menu, Offer
from ...engine.runtime.core import Core
from ...engine.subset import memory_mark, release
from ...engine.worlds.picks import IGNORE, Wanted, filling_in
from ...engine.worlds.replay import cost_of
from ...engine.worlds.walk import Walk
from .beliefs import SURE, with_whims
from .lore import Lore
from .playouts import Moves, Plan, Scene, practise, race, walk_in
from .policy import (
    OWN,
    SHARED,
    UNTAUGHT,
    Chooser,
    Mind,
    chooser_at,
    chosen,
    form_of,
    learn,
    merit,
    move_traits,
    untaught_odds,
)

EVERYONE = -1

_PATIENCE = 30  # moves, after which the others waver, lest they learn to sit out the end of a playout
_TO_A_WHIM = 5  # moves
_ONE_CARD = ("card",)


class NovicePlan(Plan):
    def __init__(self, lowered: Lowered) -> None:
        super().__init__(lowered)
        self.lore = Lore(lowered)
        self.reads_others = self.lore.has_plain_play


class _Novices:
    """Only the `learner` learns, with weights of its own, unless that is everyone. In practice it explores too."""

    def __init__(self, plan: NovicePlan, mind: Mind, learner: int, is_practice: bool) -> None:
        self.plan, self.mind, self.learner, self.is_practice = plan, mind, learner, is_practice
        self.work, self.moves, self.latest, self.others = 0, 0, -1, SHARED

    def chance(self, walk: Walk, core: Core, seat: int, menu: Menu, move: Chosen) -> int:
        """Only bets say anything."""
        if _index(move[0]) > RAISE.index or len(menu) < 2:
            return SURE
        chooser = chooser_at(self.plan.lore, self.mind, core, UNTAUGHT, False, False, -1)
        walk.work += cost_of(core)
        odds = untaught_odds(self.plan.lore, chooser)
        alike = [odds[at] for at, offer in enumerate(menu) if form_of(offer) is move[0]]
        return with_whims(sum(alike), sum(odds), len(odds), _TO_A_WHIM)

    def move(self, core: Core, luck: Luck) -> Chosen:
        if self.moves == 0 and self.learner != EVERYONE and self.plan.lore.has_plain_play:
            # Against those who have learnt to call just often enough, a bluff costs nothing. Against people it does.
            self.others = UNTAUGHT if luck.below(2) else SHARED
        is_own = core.seat == self.learner
        is_learning = is_own or self.learner == EVERYONE
        is_weary = self.moves > _PATIENCE and not is_own and self.plan.lore.has_quits
        is_exploring, self.moves = is_weary or (is_learning and self.is_practice), self.moves + 1
        lore, own = self.plan.lore, OWN if is_own else self.others
        chooser = chooser_at(lore, self.mind, core, own, is_learning, is_exploring, self.latest)
        self.work += cost_of(core)
        move = chosen(lore, self.mind, chooser, luck)
        self.latest = _card_played(move) if _is_one_card(move[0]) else self.latest
        return move

    def finish(self, standings: Sequence[int]) -> None:
        learn(self.mind, standings, self.plan.payoff is None)
        self.moves, self.latest = 0, -1


def _index(form: Form) -> int:
    return form.index


def _is_one_card(form: Form) -> bool:
    return form.kinds == _ONE_CARD


def _card_played(move: Chosen) -> int:
    card: int | None = move[1]
    return -1 if card is None else card


def let_practise(plan: NovicePlan, scene: Scene, mind: Mind, learner: int, seed: int, work: int, playouts: int) -> None:
    practise(plan, scene, _Novices(plan, mind, learner, True), seed, work, playouts)


def let_race(
    plan: NovicePlan,
    scene: Scene,
    mind: Mind,
    moves: Moves,
    seed: int,
    work: int,
    results: list[int],
) -> None:
    race(plan, scene, _Novices(plan, mind, scene.script.seat, False), moves, seed, work, results)


def weigh(plan: NovicePlan, scene: Scene, mind: Mind, moves: Moves, merits: list[int]) -> None:
    """Finds how much the seat has come to like what each move is made with."""
    world = walk_in(plan, scene, 0).world(plan.worlds, scene.script, scene.flow)
    world.seat, menu = scene.script.seat, world.menu_of(scene.script.seat)
    chooser, mark = chooser_at(plan.lore, mind, world, OWN, False, False, -1), memory_mark()
    for at, move in enumerate(moves.places):
        for offer in menu:
            merits[at] += _merit_in(plan, mind, chooser, offer, Wanted(moves.picks, move, IGNORE, [], Luck(0)))
        release(mark)


def _merit_in(plan: NovicePlan, mind: Mind, chooser: Chooser, offer: Offer, wanted: Wanted) -> int:
    found = filling_in(plan.worlds.picks, offer, wanted)
    return sum([merit(mind, OWN, move_traits(plan.lore, chooser, offer[0], value)) for value in found])
