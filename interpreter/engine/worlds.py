"""Draws worlds that agree with all that one seat has seen.

Known cards stay where they are. Each lost card goes to a spot that it may be in, and the cards never seen fill
the rest. Secret names are then worked out again: each quiet step that wrote one is rerun on the table as it was
at the time, with the unseen cards exchanged as they are now. Others' sealed choices and all later shuffles are
drawn anew. What a move implies, such as a void in a suit, is not taken into account.
"""

from typing import Any

from ...dsl import limits
from ...dsl.types import CARD, CARDS, NUMBER, Type
from .chance import Dice, Seeded
from .code import SEALED_MOVES
from .core import Core
from .errors import Fault
from .menus import Form, Menu
from .witness import Witness

_TRIES = 50


class Worlds:
    """For one seat at one moment. The worlds that it gives keep no history and nothing of the real game."""

    def __init__(self, core: Core, witness: Witness) -> None:
        self._core, self._seat, self._own = core.copy(), witness.seat, witness.own_slots(core)
        knowledge, faces = witness.knowledge, core.code.pack.faces
        self._known, self._seen = witness.known_cards(core), knowledge.seen
        self._spots = [
            (zone, place) for zone, row in enumerate(self._known) for place, card in enumerate(row) if card is None
        ]
        known = {card for row in self._known for card in row}
        self._real = [card for cards in core.z for card in cards if card not in known]
        # Sorted, so that nothing that is drawn depends on where the cards really are.
        self._unseen = sorted(self._real, key=lambda card: (core.code.pack.alike[card], card))
        self._lost: list[tuple[int, list[int]]] = []
        for token, face in knowledge.lost.items():
            card = next(card for card in self._unseen if faces[card] == face)
            self._unseen.remove(card)
            spots = [at for at, (zone, place) in enumerate(self._spots) if token in knowledge.zones[zone][place].maybe]
            self._lost.append((card, spots))

    def draw(self, dice: Dice) -> Core:
        """Raises GameFault if, time after time, the rules cannot go on from what is drawn."""
        for _ in range(_TRIES - 1):
            try:
                return self._draw(dice)
            except Fault:
                continue
        try:
            return self._draw(dice)
        except Fault as fault:
            raise self._core.code.placed(fault) from None

    def _draw(self, dice: Dice) -> Core:
        world, cards = self._core.copy(), self._deal(dice)
        world.history, world.notes, world.orders, world.rig, world.trace = None, (), (), None, None
        world.shuffler, world.fuel = Seeded(dice.below(1 << 64)), limits.WORK
        exchanged = dict(zip(self._real, cards, strict=True))
        _exchange(world, exchanged)
        rows: list[list[Any]] = [row.copy() for row in self._known]
        for (zone, place), card in zip(self._spots, cards, strict=True):
            rows[zone][place] = card
        world.z = rows
        if self._core.notes:
            self._work_out_secrets(world, exchanged, dice)
        self._choose_anew(world, dice)
        return world

    def _deal(self, dice: Dice) -> list[int]:
        """A card for each unknown spot."""
        holders: dict[int, int] = {}  # by spot, the lost card's index
        for index in dice.shuffled(range(len(self._lost))) if self._lost else ():
            self._place(index, holders, dice)
        placed = set(holders.values())
        strays = [card for index, (card, _) in enumerate(self._lost) if index not in placed]
        rest = iter(dice.shuffled(self._unseen + strays))
        return [self._lost[holders[at]][0] if at in holders else next(rest) for at in range(len(self._spots))]

    def _place(self, index: int, holders: dict[int, int], dice: Dice) -> None:
        """Finds a lost card a free spot, moving others along to theirs if it has none."""
        came_from: dict[int, int | None] = {}
        waiting: list[tuple[int, int | None]] = [(index, None)]
        for card, leaving in waiting:
            spots = self._lost[card][1]
            if free := [at for at in spots if at not in holders]:
                at: int | None = dice.pick(free)
                came_from[at] = leaving
                while at is not None:
                    before = came_from[at]
                    holders[at], at = index if before is None else holders[before], before
                return
            for taken in spots:
                if taken not in came_from:
                    came_from[taken] = leaving
                    waiting.append((holders[taken], taken))

    def _work_out_secrets(self, world: Core, exchanged: dict[int, int], dice: Dice) -> None:
        code, notes, link = world.code, list[tuple[int, Core]](), self._core.notes
        while link:
            note, link = link
            notes.append(note)
        unseen, by_deal = set(self._unseen), {world.deal: dict[int, int]()}
        for card in unseen:
            # A lost card was where the seat saw it, so only the cards never seen change places in the past.
            other = exchanged[card]
            while other not in unseen:
                other = exchanged[other]
            by_deal[world.deal][card] = other
        drawn: dict[int, Any] = {}
        for recipe, then in reversed(notes):
            if then.deal not in by_deal:
                cards = [card for card in range(code.pack.size) if code.pack.faces[card] not in self._seen[then.deal]]
                by_deal[then.deal] = dict(zip(cards, dice.shuffled(cards), strict=True))
            past, (run, slots) = then.copy(), code.recipes[recipe]
            _exchange(past, by_deal[then.deal])
            for slot, value in drawn.items():
                past.v[slot] = value
            past.fuel = limits.WORK
            run(past, past.v, past.z)
            drawn |= {slot: past.v[slot] for slot in slots if slot not in self._own}
        for slot, value in drawn.items():
            world.v[slot] = value

    def _choose_anew(self, world: Core, dice: Dice) -> None:
        pause = world.code.pauses.get(world.pc)
        if pause is None or world.seat < 0:
            return

        def menu(seat: int, old: Menu) -> Menu:
            return pause.menu(world, world.v, world.z, seat) if pause.menu and seat != self._seat else old

        if world.waiting is None:
            world.menu = menu(world.seat, world.menu)
            return
        common = world.menu
        world.wait_for({seat: menu(seat, old) for seat, old in world.waiting.items()})
        world.sealed = {
            seat: move if seat == self._seat else random_move(menu(seat, common), dice)
            for seat, move in sorted(world.sealed.items())
        }


def random_move(menu: Menu, dice: Dice) -> tuple[Form, Any]:
    """A kind of move, then its size or cards, each uniformly."""
    form, values = menu[dice.below(len(menu))] if len(menu) > 1 else menu[0]
    return form, values[dice.below(len(values))] if len(values) > 1 else values[0]


def _exchange(core: Core, cards: dict[int, int]) -> None:
    """Puts each card's counterpart wherever the card is."""
    core.z = [[cards.get(card, card) for card in row] for row in core.z]
    if core.by is not None:
        by = core.by.copy()
        for card, other in cards.items():
            core.by[other] = by[card]
    for slot, type in core.code.secret_slots.items():
        core.v[slot] = _exchanged(core.v[slot], type, cards)


def _exchanged(value: Any, type: Type, cards: dict[int, int]) -> Any:
    if type == SEALED_MOVES:
        return tuple((seat, form, _exchanged(each, _type_of(form), cards)) for seat, form, each in value)
    if value is None or not type.holds("card"):
        return value
    if type.kind == "card":
        return cards.get(value, value)
    types = type.items * len(value) if type.kind == "list" else type.items
    return tuple(_exchanged(each, inner, cards) for each, inner in zip(value, types, strict=True))


def _type_of(form: Form) -> Type:
    types = tuple({"card": CARD, "cards": CARDS}.get(kind, NUMBER) for kind in form.kinds)
    return types[0] if len(types) == 1 else Type("tuple", types)
