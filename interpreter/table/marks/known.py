"""Works out parts of the rules from only what a seat knows."""

from functools import cached_property
from typing import Any

from ....dsl.typed.expressions import Binding, Expr
from ....dsl.typed.program import Formula
from ...engine.codegen.driver import Lowered
from ...engine.errors import GameFault
from ...engine.runtime.core import Core


class Known:
    """A copy of the table without the cards that the view hides, and without the secret names."""

    def __init__(self, lowered: Lowered, core: Core, view: dict[str, Any]) -> None:
        self._lowered, self._whole, self._zones, self.code = lowered, core, view["zones"], core.code

    @cached_property
    def core(self) -> Core:
        """Made when first asked for, since most moves of most games leave nothing to mark."""
        core = self._whole.copy()
        core.z = [self._among(cards, zone["cards"]) for cards, zone in zip(core.z, self._zones, strict=True)]
        for slot in self.code.secret_slots:
            core.v[slot] = self.code.blanks[slot]
        return core

    def _among(self, cards: list[int], faces: list[str | None]) -> list[int]:
        by_face: dict[str, list[int]] = {}
        for card in reversed(cards) if any(faces) else ():
            by_face.setdefault(self.code.pack.faces[card], []).append(card)
        return [by_face[face].pop() for face in faces if face and by_face.get(face)]

    def value(self, expr: Expr, *given: tuple[Binding, Any]) -> Any:
        """None if it has none."""
        try:
            return self._lowered.evaluate(self.core, Formula(expr), None, *given)
        except GameFault:
            return None

    def of_seat(self, formula: Formula, seat: int) -> Any:
        return self.value(formula.value, *([(formula.player, seat)] if formula.player else []))
