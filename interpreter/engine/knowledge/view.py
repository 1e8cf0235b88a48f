"""All that one seat knows, as JSON-ready data. docs/api.md describes it."""

from dataclasses import asdict
from typing import Any

from ....dsl.typed.expressions import Binding
from ....dsl.typed.program import Formula
from ..codegen.driver import Lowered
from ..errors import GameFault
from ..model.arithmetic import json_number
from ..model.menus import SHORT, Offer
from ..model.offers import up_to, with_unsure
from ..model.zones import EVERYONE
from ..runtime.core import CREDIT, Core
from ..runtime.stakes.pots import pots
from ..text.moves import blanks, is_free
from ..text.notation import Notation
from .witness import Witness


def view(lowered: Lowered, core: Core, witness: Witness, to_act: list[int], start: int) -> dict[str, Any]:
    """`start` is how many events of the history to leave out."""
    code, seat = core.code, witness.seat
    program, notation = code.program, code.notation
    shown = _Shown(lowered, core, witness)
    teams = shown.teams()
    menu = () if seat is None else core.menu_of(seat)
    sealed = None if seat is None else core.sealed_by(seat)
    return {
        "game": program.name,
        "seat": seat,
        "deal": core.deal,
        "dealer": core.dealer,
        "house_deals": code.house_deals,
        "to_act": to_act,
        "at_once": core.waiting is not None,
        "over": bool(core.payoffs),
        "payoffs": [json_number(payoff) for payoff in core.payoffs] or None,
        "for_points": program.payoff is not None,
        "winners": list(core.winners),
        "pot": core.pot,
        "pots": [{"chips": pot.chips, "seats": list(pot.seats)} for pot in pots(core) if pot.chips],
        "bet": core.round.level,
        "values": shown.values("table", None),
        "seats": [
            _seat(core, other) | {"team": teams[other], "values": shown.values("player", other)}
            for other in range(core.n)
        ],
        "zones": [
            {
                "name": site.zone.name,
                "owner": site.owner,
                "pile": site.pile,
                "team": site.team,
                "seen": site.zone.sight,
                "open": zone in witness.knowledge.opened,
                "lies": site.zone.lies,
                "columns": site.zone.columns,
                "cards": [spot.face for spot in row],
                "face_up": [spot.up or core.sight[zone] == EVERYONE for spot in row],
                "values": shown.values("pile", zone) if site.pile and row else {},
            }
            for zone, (site, row) in enumerate(zip(code.layout.sites, witness.knowledge.zones, strict=False))
        ],
        "worth": None if seat is None or program.worth is None else shown.worth(program.worth, seat),
        "choices": [
            _choice(offer, notation) | lowered.notes.of(core, seat or 0, offer)._asdict() for offer in with_unsure(menu)
        ],
        "sealed": sealed and notation.move(*sealed),
        "history": witness.recalled(start),
    }


def _seat(core: Core, seat: int) -> dict[str, Any]:
    return {
        "status": "in" if seat in core.players else "folded" if seat in core.seated else "out",
        "stack": None if core.start[seat] == CREDIT else core.stack[seat],
        "net": core.stack[seat] - core.start[seat],
        "staked": core.round.staked[seat],
        "has_chosen": core.sealed_by(seat) is not None,
    }


def _choice(offer: Offer, notation: Notation) -> dict[str, Any]:
    form, values = offer
    only = None if is_free(offer) else up_to(values, SHORT)
    return {
        "word": form.word,
        "secret": form.is_secret,
        "blanks": [asdict(blank) | {"options": list(blank.options)} for blank in blanks(offer, notation)],
        "only": only and [notation.move(form, value) for value in only],
        "in_parts": only is None and not is_free(offer),
    }


class _Shown:
    """The values that the rules ask to have shown.

    They are worked out on a table from which all that the seat does not know has been taken, so that no rule
    file can give a secret away through them.
    """

    def __init__(self, lowered: Lowered, core: Core, witness: Witness) -> None:
        self._lowered, self._seat = lowered, witness.seat
        self._core = blind = core.copy()
        if core.code.program.display or core.code.program.worth or core.code.shows_teams:
            blind.z = [[card for card in row if card is not None] for row in witness.known_cards(core)]
            for slot in core.code.secret_slots.keys() - witness.own_slots(core):
                blind.v[slot] = core.code.blanks[slot]

    def values(self, of: str, owner: int | None) -> dict[str, str]:
        found: dict[str, str] = {}
        for each in self._core.code.program.display:
            formula = each.formula
            if of != ("pile" if each.pile else "player" if formula.player else "table"):
                continue
            player = self._core.code.layout.owners[owner or 0] if each.pile else owner
            if (each.private and player != self._seat) or (player is None and (each.private or formula.player)):
                continue
            if (value := self._value(formula, player, *([(each.pile, owner)] if each.pile else []))) is not None:
                found[each.name] = self._core.code.notation.text(formula.value.type, value)
        return found

    def teams(self) -> list[int | None]:
        """Each seat's, numbered from 0. None while there is only one, and for good if they are secret."""
        program, seats = self._core.code.program, range(self._core.n)
        if program.grouping is None or not self._core.code.shows_teams:
            return [program.teams and seat % program.teams for seat in seats]
        keys = [self._value(program.grouping, seat) for seat in seats]
        found = list(dict.fromkeys(keys))
        return [found.index(key) if found[1:] else None for key in keys]

    def worth(self, formula: Formula, seat: int) -> str | None:
        has_cards = any(
            cards for cards, owner in zip(self._core.z, self._core.code.layout.owners, strict=False) if owner == seat
        )
        value = self._value(formula, seat) if has_cards else None
        return None if value is None else self._core.code.notation.told(formula.value, value)

    def _value(self, formula: Formula, owner: int | None, *given: tuple[Binding, Any]) -> Any:
        """None while it has none, as a trump has none before the card is turned."""
        try:
            value = self._lowered.evaluate(self._core, formula, owner, *given)
        except GameFault:
            return None
        return None if value == () else value
