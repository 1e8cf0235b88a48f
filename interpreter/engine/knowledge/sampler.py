"""Draws worlds that agree with all that one seat has seen.

Known cards stay where they are. Each lost card goes to a spot that it may be in, each spot for which some cards
are ruled out gets one that is not, and the cards never seen fill the rest. Secret names are then worked out
again: each quiet step that wrote one is rerun on the table as it was at the time, with the unseen cards exchanged
as they are now. `facts` sees to what the seat was told.
Others' secret and sealed choices and all later shuffles are drawn anew.
"""

from collections.abc import Sequence
from typing import Any

from ....dsl.base import limits
from ..errors import Fault
from ..model.menus import BETTING_FORMS, Menu
from ..model.offers import random_move, with_unsure
from ..model.rng import Dice, Seeded
from ..model.sieve import Sieve
from ..model.zones import ONLOOKER
from ..runtime.core import NO_HOOKS, Core
from .card_tracker import RuledOut, this_deal
from .exchange import exchange
from .facts import Facts
from .guesses import Guesses
from .liveness import marking_slots, spent_slots
from .witness import Witness

_TRIES = 50

_Marks = dict[tuple[int, Any], Any]  # for a slot and what it held, what it holds instead


class Worlds:
    """For one seat at one moment. The worlds that it gives keep no history and nothing of the real game.

    `events` are those of this deal, as the seat saw them. Each draw reruns `secrets` steps.
    """

    def __init__(self, core: Core, witness: Witness, ruled_out: RuledOut | None = None) -> None:
        self.events = this_deal(witness.events)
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
        # Of two cards that print alike, the seat knows which lies face up only by its spot.
        spots = (pair for pairs in zip(self._known, knowledge.zones, strict=True) for pair in zip(*pairs, strict=True))
        up = {card for card, spot in spots if card is not None and (spot.up or core.is_up(card))}
        self._core.up = [card in up for card in range(len(faces))] if up else []
        self._notes: list[tuple[int, Core]] = []  # the latest first
        link = core.notes
        while link:
            note, link = link
            self._notes.append(note)
        self._guesses = Guesses(witness.seat, self._notes)
        self._facts = Facts(core, witness, self._notes[::-1], self._guesses)
        self._notes = [note for note in self._notes if note[0] not in core.code.facts]
        self._spent, self._marking = spent_slots(core), marking_slots(core.code)
        left = {zone: iter(bans) for zone, bans in (ruled_out or {}).items()}
        bans = [next(left[zone]) if zone in left else frozenset[str]() for zone, _ in self._spots]
        self._lost: list[int] = []
        self._lost_spots: list[list[int]] = []
        for token, face in knowledge.lost.items():
            self._lost.append(next(card for card in self._unseen if faces[card] == face))
            self._unseen.remove(self._lost[-1])
            spots = [at for at, (zone, place) in enumerate(self._spots) if token in knowledge.zones[zone][place].maybe]
            self._lost_spots.append([at for at in spots if face not in bans[at]] or spots)
        allowed = {ban: [card for card in self._unseen if faces[card] not in ban] for ban in set(bans) if ban}
        self._allowed = {at: allowed[ban] for at, ban in enumerate(bans) if ban}

    @property
    def secrets(self) -> int:
        return len(self._notes) + self._facts.work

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
        world = self._core.copy()
        if not self._facts:
            self._guesses.renew(dice)
        cards = self._facts.guess(self._deal, self._may_lie, dice) if self._facts else self._deal(dice)
        world.history, world.ear, world.notes, world.orders, world.hooks = None, None, (), (), NO_HOOKS
        world.shuffler, world.fuel, world.value = Seeded(dice.below(1 << 64)), limits.WORK, None
        world.work = world.entries = world.noted = 0  # these may depend on what is hidden
        exchanged = dict(zip(self._real, cards, strict=True))
        world.form = BETTING_FORMS[0]  # the latest may have been secret
        self._exchange(world, exchanged)
        rows: list[list[Any]] = [row.copy() for row in self._known]
        for (zone, place), card in zip(self._spots, cards, strict=True):
            rows[zone][place] = card
        world.z = rows
        for slot in self._spent:
            world.v[slot] = world.code.blanks[slot]
        marks: _Marks = {}
        if self._notes:
            self._work_out_secrets(world, exchanged, marks, dice)
        self._mark_anew(world, marks, dice, self._spent)
        self._choose_anew(world, dice)
        return world

    def _exchange(self, table: Core, cards: dict[int, int]) -> None:
        """What the seat is shown of its own names stays as it is, be it a card that it called."""
        own = {slot: table.v[slot] for slot in self._own}
        exchange(table, cards)
        for slot, value in own.items():
            table.v[slot] = value

    def _deal(self, dice: Dice) -> list[int]:
        """A card for each unknown spot."""
        dealt = {at: self._lost[index] for at, index in _matched(self._lost_spots, dice).items()}
        picky = [at for at in self._allowed if at not in dealt]
        dealt |= {picky[index]: card for card, index in _matched([self._allowed[at] for at in picky], dice).items()}
        if not dealt:
            return dice.shuffled(self._unseen + self._lost)
        used = set(dealt.values())
        rest = iter(dice.shuffled([card for card in self._unseen + self._lost if card not in used]))
        return [dealt[at] if at in dealt else next(rest) for at in range(len(self._spots))]

    def _may_lie(self, card: int, at: int) -> bool:
        if card in self._lost:
            return at in self._lost_spots[self._lost.index(card)]
        return at not in self._allowed or card in self._allowed[at]

    def _work_out_secrets(self, world: Core, exchanged: dict[int, int], marks: _Marks, dice: Dice) -> None:
        code, unseen, by_deal = world.code, set(self._unseen), {world.deal: dict[int, int]()}
        for card in unseen:
            # A lost card was where the seat saw it, so only the cards never seen change places in the past.
            other = exchanged[card]
            while other not in unseen:
                other = exchanged[other]
            by_deal[world.deal][card] = other
        anew, traced = dict[int, Any](), self._facts.exchanges()
        for recipe, then in reversed(self._notes):
            if then.deal not in by_deal:
                cards = [card for card in range(code.pack.size) if code.pack.faces[card] not in self._seen[then.deal]]
                by_deal[then.deal] = dict(zip(cards, dice.shuffled(cards), strict=True))
            past, (run, slots) = then.copy(), code.recipes[recipe]
            self._exchange(past, traced.get(then.events, by_deal[then.deal]))
            self._mark_anew(past, marks, dice)
            for slot, value in anew.items():
                past.v[slot] = value
            self._guesses.put(recipe, past)
            past.fuel = limits.WORK
            run(past, past.v, past.z)
            anew |= {slot: past.v[slot] for slot in slots if slot not in self._own}
        for slot, value in anew.items():
            world.v[slot] = value

    def _mark_anew(self, table: Core, marks: _Marks, dice: Dice, but: Sequence[int] = ()) -> None:
        """Cards that were chosen unseen and left in place may be any of that zone, even if the seat knows them all."""
        viewer = ONLOOKER if self._seat is None else 1 << self._seat
        for slot in self._marking:
            held = table.v[slot]
            cards = [held] if isinstance(held, int) else list(held or ())
            # Luck is spent whatever the slot holds, so that what is drawn next does not depend on it.
            luck = Dice(dice.below(1 << 64))
            zone = next((zone for zone, row in enumerate(table.z) if cards and cards[0] in row), None)
            if slot in but or zone is None or table.viewers(cards[0], zone) & viewer:
                continue
            hidden = sorted(card for card in table.z[zone] if not table.is_up(card))
            picked = luck.shuffled(hidden)[: len(cards)]
            table.v[slot] = marks.setdefault((slot, held), picked[0] if isinstance(held, int) else tuple(picked))

    def _choose_anew(self, world: Core, dice: Dice) -> None:
        pause = world.code.pauses.get(world.pc)
        if pause is None or world.seat < 0:
            return

        def menu(seat: int, old: Menu) -> Menu:
            # A huge choice keeps the table that it was offered on, and no world may hold the real one.
            is_kept = seat == self._seat and not any(isinstance(values, Sieve) for _, values in with_unsure(old))
            return old if is_kept or not pause.menu else pause.menu(world, world.v, world.z, seat)

        if world.waiting is None:
            world.menu = menu(world.seat, world.menu)
            return
        common = world.menu
        world.wait_for([(seat, menu(seat, old)) for seat, old in world.waiting])
        world.sealed = tuple(
            (seat, form, value) if seat == self._seat else (seat, *random_move(menu(seat, common), dice))
            for seat, form, value in sorted(world.sealed, key=lambda move: move[0])
        )


def _matched(wishes: Sequence[Sequence[int]], dice: Dice) -> dict[int, int]:
    """Grants one wish each, at random and none twice, to as many as can be. Gives who got what, by what they got."""
    holders: dict[int, int] = {}
    for index in dice.shuffled(range(len(wishes))) if wishes else ():
        _grant(index, wishes, holders, dice)
    return holders


def _grant(index: int, wishes: Sequence[Sequence[int]], holders: dict[int, int], dice: Dice) -> None:
    """If all its wishes are taken, their holders move along to others."""
    came_from: dict[int, int | None] = {}
    waiting: list[tuple[int, int | None]] = [(index, None)]
    for wisher, leaving in waiting:
        if free := [wish for wish in wishes[wisher] if wish not in holders]:
            at: int | None = dice.pick(free)
            came_from[at] = leaving
            while at is not None:
                before = came_from[at]
                holders[at], at = index if before is None else holders[before], before
            return
        for taken in wishes[wisher]:
            if taken not in came_from:
                came_from[taken] = leaving
                waiting.append((holders[taken], taken))
