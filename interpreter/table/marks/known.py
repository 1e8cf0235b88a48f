"""Works out parts of the rules from only what a seat knows."""

from typing import Any

from ....dsl.typed.expressions import Binding, Expr
from ....dsl.typed.program import Formula
from ...engine.codegen.driver import Lowered
from ...engine.errors import GameFault
from ...engine.runtime.core import Core


class Known:
    """A copy of the table without the cards that the view hides, and without the secret names."""

    def __init__(self, lowered: Lowered, core: Core, view: dict[str, Any]) -> None:
        self._lowered, self.core = lowered, core.copy()
        code = core.code
        self.core.z = [self._among(cards, zone["cards"]) for cards, zone in zip(core.z, view["zones"], strict=True)]
        for slot in code.secret_slots:
            self.core.v[slot] = code.blanks[slot]

    def _among(self, cards: list[int], faces: list[str | None]) -> list[int]:
        by_face: dict[str, list[int]] = {}
        for card in reversed(cards) if any(faces) else ():
            by_face.setdefault(self.core.code.pack.faces[card], []).append(card)
        return [by_face[face].pop() for face in faces if face and by_face.get(face)]

    def value(self, expr: Expr, *given: tuple[Binding, Any]) -> Any:
        """None if it has none."""
        try:
            return self._lowered.evaluate(self.core, Formula(expr), None, *given)
        except GameFault:
            return None

    def of_seat(self, formula: Formula, seat: int) -> Any:
        return self.value(formula.value, *([(formula.player, seat)] if formula.player else []))
