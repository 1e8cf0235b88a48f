"""Players of playouts who all play as a learned bot does. It is in the native subset."""

from collections.abc import Sequence

from ...engine.codegen.driver import Lowered
from ...engine.model.luck import Luck, mixed
from ...engine.model.menus import BETTING_FORMS, Chosen, Form, Menu
from ...engine.runtime.core import Core
from ...engine.worlds.walk import Walk
from ...learning.brain import Brain, Weighing, drawn_by, is_forced, odds_in_earnest, only_move, weigh
from ...learning.senses.facts import Senses
from .beliefs import SURE, with_whims
from .playouts import Moves, Plan, Scene, race

_WORK_IN_A_STEP = 250
_TO_A_WHIM = 30  # moves
# How two moves of one form are told apart.
_NOT_AT_ALL, _BY_NUMBER, _BY_CARD, _BY_CARDS = range(4)
_WAYS: dict[tuple[str, ...], int] = {
    ("suit",): _BY_NUMBER, ("rank",): _BY_NUMBER, ("player",): _BY_NUMBER, ("card",): _BY_CARD, ("cards",): _BY_CARDS,
}  # fmt: skip


class AdeptPlan(Plan):
    def __init__(self, lowered: Lowered, senses: Senses) -> None:
        super().__init__(lowered)
        self.senses, self.reads_others = senses, True
        self.ways = tuple(
            _NOT_AT_ALL if form in BETTING_FORMS else _WAYS.get(form.kinds, _NOT_AT_ALL) for form in self.code.forms
        )


class _Adepts:
    def __init__(self, plan: AdeptPlan, brain: Brain) -> None:
        self.plan, self.brain, self.work = plan, brain, 0

    def chance(self, walk: Walk, core: Core, seat: int, menu: Menu, move: Chosen) -> int:
        if is_forced(menu):
            return SURE
        found = weigh(self.plan.senses, self.brain, core, seat, menu)
        odds, mark = self._odds(found), self._mark(move)
        walk.work += found.scene.work // _WORK_IN_A_STEP
        alike = [odds[at] for at, other in enumerate(found.moves) if self._mark(other) == mark]
        return with_whims(sum(alike), sum(odds), len(odds), _TO_A_WHIM)

    def _odds(self, found: Weighing) -> list[int]:
        return odds_in_earnest(self.plan.senses, self.brain, found)

    def _mark(self, move: Chosen) -> int:
        number, alike = _index(move[0]), self.plan.code.pack.alike
        way = self.plan.ways[number]
        if way == _BY_CARDS:
            cards: Sequence[int] = move[1]
            return number + (sum([mixed(alike[card] + 1) & 0xFFFFFFFF for card in cards]) << 16)
        if way != _NOT_AT_ALL:
            value: int | None = move[1]
            return number if value is None else number + (1 + (alike[value] if way == _BY_CARD else value) << 16)
        return number

    def move(self, core: Core, luck: Luck) -> Chosen:
        if is_forced(core.menu):
            return only_move(core.menu[0])
        found = weigh(self.plan.senses, self.brain, core, core.seat, core.menu)
        self.work += found.scene.work // _WORK_IN_A_STEP
        return found.moves[drawn_by(self._odds(found), luck)]

    def finish(self, standings: Sequence[int]) -> None:
        """They have nothing more to learn."""


def _index(form: Form) -> int:
    return form.index


def let_race(
    plan: AdeptPlan, scene: Scene, brain: Brain, moves: Moves, seed: int, work: int, results: list[int]
) -> None:
    race(plan, scene, _Adepts(plan, brain), moves, seed, work, results)
