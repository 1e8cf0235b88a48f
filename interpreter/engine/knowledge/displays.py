"""The values that the rules ask to have shown: what they `display`, the teams, and what a hand is worth."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from ....dsl.library.types import Type
from ....dsl.typed.expressions import Binding, VariableValue
from ....dsl.typed.program import Display, Formula
from ..codegen.driver import Lowered
from ..errors import GameFault
from ..runtime.core import Core
from ..runtime.executable import Code
from .tracker import Tracker


class Sign(NamedTuple):
    """One value on display, `on` the table or on the seat or zone with this `number`. `player` is whose it is.

    A declared name is read from its `slot` in `core.v`; anything else is worked out.
    """

    name: str
    type: Type
    on: Literal["table", "seat", "zone"]
    number: int
    player: int | None
    slot: int | None
    display: Display


def signs(code: Code, players: int, seat: int | None) -> list[Sign]:
    """Those that the seat sees."""
    found = (sign for each in code.program.display for sign in signs_of(code, players, each))
    return [sign for sign in found if not sign.display.private or sign.player == seat is not None]


def signs_of(code: Code, players: int, display: Display) -> Iterator[Sign]:
    formula, value = display.formula, display.formula.value
    if display.pile:
        sites = enumerate(code.layout.sites[: code.layout.count(players)])
        places = [
            (zone, site.owner) for zone, site in sites if site.pile and not (formula.player and site.owner is None)
        ]
    else:
        places = [(seat, seat) for seat in range(players)] if formula.player else [(0, None)]
    slots = code.slots[value.variable] if isinstance(value, VariableValue) else None
    for number, player in places:
        on = "zone" if display.pile else "seat" if formula.player else "table"
        slot = slots[number % len(slots)] if slots else None
        yield Sign(display.name, value.type, on, number, player, slot, display)


class Shown:
    """Whatever has to be worked out is so on a table from which all that the seat does not know has been taken, so
    that no rule file can give a secret away through it.
    """

    __slots__ = ("_blind", "_core", "_lowered", "_tracker")

    def __init__(self, lowered: Lowered, core: Core, tracker: Tracker) -> None:
        self._lowered, self._core, self._tracker = lowered, core, tracker
        self._blind: Core | None = None

    def value(self, sign: Sign) -> Any:
        """None while it has none, as a trump has none before the card is turned, or an empty pile at all."""
        if sign.on == "zone" and not self._core.z[sign.number]:
            return None
        if sign.slot is not None:
            value = self._core.v[sign.slot]
            return None if value == () else value
        pile = sign.display.pile
        return self._worked_out(sign.display.formula, sign.player, *([(pile, sign.number)] if pile else []))

    def teams(self) -> list[int | None]:
        """Each seat's, numbered from 0. None while there is only one, and for good if they are secret."""
        program, seats = self._core.code.program, range(self._core.n)
        if program.grouping is None or not self._core.code.shows_teams:
            return [program.teams and seat % program.teams for seat in seats]
        keys = [self._worked_out(program.grouping, seat) for seat in seats]
        found = list(dict.fromkeys(keys))
        return [found.index(key) if found[1:] else None for key in keys]

    def worth(self) -> Any:
        """None for a seat that knows no card of its own."""
        code, seat = self._core.code, self._tracker.seat
        if seat is None or code.program.worth is None:
            return None
        own = (row for row, owner in zip(self._tracker.faces, code.layout.owners, strict=False) if owner == seat)
        return self._worked_out(code.program.worth, seat) if any(map(any, own)) else None

    def _worked_out(self, formula: Formula, owner: int | None, *given: tuple[Binding, Any]) -> Any:
        self._blind = self._blind or _blinded(self._core, self._tracker)
        try:
            value = self._lowered.evaluate(self._blind, formula, owner, *given)
        except GameFault:
            return None
        return None if value == () else value


def _blinded(core: Core, tracker: Tracker) -> Core:
    code, blind = core.code, core.copy()
    blind.z = [_known(row, cards, code) if any(row) else [] for row, cards in zip(tracker.faces, core.z, strict=True)]
    for slot in code.secret_slots.keys() - own_slots(code, tracker.seat):
        blind.v[slot] = code.blanks[slot]
    return blind


def _known(row: list[str | None], cards: list[int], code: Code) -> list[int]:
    """The real cards for the faces that are known."""
    by_face: dict[str, list[int]] = {}
    for card in reversed(cards):
        by_face.setdefault(code.pack.faces[card], []).append(card)
    return [by_face[face].pop() for face in row if face]


def own_slots(code: Code, seat: int | None) -> set[int]:
    """The places in `core.v` of the names that `display` shows to this seat alone."""
    private = {each.name for each in code.program.display if each.private}
    own = [each for each in code.program.variables if each.name in private and each.owner in ("player", "team")]
    return set() if seat is None else {code.slots[each][seat % len(code.slots[each])] for each in own}
