"""The facts of a table and of a move. Working them out is in the native subset."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from ....dsl.library.types import CARDS, NUMBER
from ....dsl.typed.constants import Constants
from ....dsl.typed.deck import card_values, keys_of
from ....dsl.typed.steps import Slot
from ....dsl.typed.walk import walk
from ...engine.codegen.driver import Lowered
from ...engine.model.menus import UNHEARD, Form, Menu, Offer
from ...engine.model.places import number_of, zone_at
from ...engine.runtime.core import CREDIT, Core
from .measures import Measure, measures_of, sources_of
from .scene import COMMON, GONE, MINE, NOTHING, THEIRS, Gauge, Scales, Scene, halves
from .sight import Sight

# The groups of facts. A move's later slots have groups of their own, `_LATER` further on.
TABLE, WORD, _IN_LOT = range(3)
_LOT, _AFTER, _CARD, _ON_TOP, _NUMBER, _SUIT, _RANK, _PLAYER, _PILE, _PLACE, _OTHER = range(3, 14)
_LATER = 11
GROUPS = _OTHER + _LATER + 1

_WATCHED = 7  # seats, the nearest on either side
_MOST_FACES = 80  # that are each a fact
_MOST_MARKS = {"suit": 4, "rank": 4, "card": 2, "cards": 12}


class Senses:
    def __init__(self, lowered: Lowered) -> None:
        code = lowered.code
        pack, program, self._sight = code.pack, code.program, Sight(lowered)
        self.code, self.measures = code, measures_of(program, self._sight.variables)
        numbers, marked = count(), dict[str, list[int]]({kind: [] for kind in _MOST_MARKS})

        def gauge(measure: Measure, is_marked: bool = False) -> Gauge:
            type, mark = measure.value.type.sure, NOTHING
            kind = "cards" if type == CARDS else type.kind
            if is_marked and kind in marked and len(marked[kind]) < _MOST_MARKS[kind]:
                marked[kind].append(mark := sum(map(len, marked.values())))
            return Gauge(lowered, measure, next(numbers), mark)

        self._main, self._each = tuple(map(gauge, self.measures.main)), tuple(map(gauge, self.measures.each))
        self._own = tuple(gauge(measure, True) for measure in self.measures.own)
        self._of_card, self._of_lot = tuple(map(gauge, self.measures.of_card)), tuple(map(gauge, self.measures.of_lot))
        self.gauges, self._marks = next(numbers), sum(map(len, marked.values()))
        self._suit_marks, self._rank_marks, self._card_marks, self._list_marks = map(tuple, marked.values())
        self.words = tuple(sorted({form.word for form in code.forms}))
        self._word_of = tuple(self.words.index(form.word) for form in code.forms)
        self._heard = (NOTHING, *self._word_of[: UNHEARD - 1], *[len(self.words)] * UNHEARD)
        self._wagers = tuple(int(word in ("bet", "raise")) for word in (*self.words, ""))
        slots = (node for node in walk(*program.phases) if isinstance(node, Slot) and node.binding.type.kind == "word")
        self._names = tuple(sorted({word for slot in slots for word in slot.binding.type.words}))
        self._suits = tuple(sorted(set(pack.suits[: pack.size])))
        faces = sorted(set(pack.alike[: pack.size]))
        self._faces = tuple(faces) if len(faces) <= _MOST_FACES else ()
        self._ranks_in = tuple(
            sum({1 << min(pack.ranks[card], 61) for card in range(pack.size) if pack.suits[card] == suit})
            for suit in range(len(pack.suit_names))
        )
        self._tables, self._values = _card_values(lowered)
        layout = code.layout
        self._hand = layout.first["hand"] if not program.zones["hand"].per_team else NOTHING
        sources = sources_of(program) if self._main and self._hand >= 0 else []
        self._sources = tuple(layout.first[name] for name in sources)
        self._owners = tuple(NOTHING if owner is None else owner for owner in layout.owners)
        # For each seat, the zones that are no one seat's, with its own team's first.
        self._shared = tuple(
            tuple(_as_seen(lowered, zone, seat) for zone in range(layout.shared)) for seat in range(program.max_players)
        )

    def scene(self, scales: Scales, core: Core, seat: int) -> Scene:
        scene = Scene(scales, self._sight.table(core, seat), seat, self._marks)
        for zone, cards in enumerate(scene.table.z):
            scene.sizes[zone], owner = len(core.z[zone]), self._owners[zone]
            where = GONE if self._sight.is_remembered[zone] else MINE if owner == seat else THEIRS
            for card in cards:
                scene.note(card, COMMON if owner < 0 and where != GONE else where)
        return scene

    def in_general(self, scene: Scene, menu: Menu) -> list[int]:
        """The first facts of a table, which any game has."""
        table, seat = scene.table, scene.seat
        facts = [0] * len(self.words)
        for offer in menu:
            facts[self.offered(offer)] = 1
        owed = max(table.round.level - table.round.staked[seat], 0)
        facts.extend([table.deal, scene.from_me(table.dealer), len(table.players), len(table.seated), table.pot, owed])
        facts.extend([32 * owed // max(table.pot, 1), table.round.bets])
        facts.append(table.players.index(seat) if seat in table.players else NOTHING)
        facts.append(len(table.players) - facts[-1])
        for zone in self._shared[seat]:
            self._of_zone(scene, zone, facts)
        self._of_cards(scene, facts)
        return facts

    def of_table(self, scene: Scene, menu: Menu) -> list[int]:
        table, seat, facts = scene.table, scene.seat, self.in_general(scene, menu)
        for gauge in self._own:
            gauge.put(scene, seat, None, facts)
        watched, highest, lowest = min(table.n, _WATCHED), [0] * 0, [0] * 0
        for place in range(watched):
            other = (seat + place - watched * (2 * place > watched)) % table.n
            worths = self._of_seat(scene, other, facts)
            if other != seat and other in table.players:
                highest = [max(each, highest[at]) for at, each in enumerate(worths)] if highest else worths
                lowest = [min(each, lowest[at]) for at, each in enumerate(worths)] if lowest else worths
        for at, mine in enumerate(scene.worths):
            high, low = (highest[at], lowest[at]) if highest else (NOTHING, NOTHING)
            facts.extend([high, low, int(mine > high) + int(mine >= high) + int(mine > low) + int(mine >= low)])
        for zone in self._sources:
            self._of_source(scene, zone, facts)
        return facts

    def _of_source(self, scene: Scene, zone: int, facts: list[int]) -> None:
        """What the hand would be worth with the zone's top card, and with all of the zone in its place."""
        cards, hand = scene.table.z[zone], scene.table.z[self._hand_of(scene)]
        self._with_hand(scene, [*hand, cards[-1]] if cards else cards, len(cards) > 0, facts)
        self._with_hand(scene, cards, len(cards) == len(hand), facts)

    def _hand_of(self, scene: Scene) -> int:
        return self._hand + scene.seat * self.code.layout.per_seat

    def _with_hand(self, scene: Scene, cards: list[int], can_be: bool, facts: list[int]) -> None:
        """The main measures with these cards in the seat's hand, and by how much that changes them."""
        if not can_be:
            facts.extend([NOTHING] * (2 * len(scene.worths)))
            return
        z, zone, start = scene.table.z, self._hand_of(scene), len(facts)
        hand, z[zone] = z[zone], cards
        for gauge in self._main:
            gauge.put(scene, scene.seat, None, facts)
        z[zone] = hand
        facts.extend([facts[start + at] - before for at, before in enumerate(scene.worths)])

    def said(self, core: Core, seat: int) -> list[int]:
        """The seat's words in this deal, the latest first."""
        found, said = [0] * 0, core.said[seat]
        while said:
            found.append(self._heard[said & 255])
            said >>= 8
        return found

    def word_of(self, form: Form) -> int:
        return self._word_of[form.index]

    def offered(self, offer: Offer) -> int:
        return self.word_of(offer[0])

    def _of_seat(self, scene: Scene, seat: int, facts: list[int]) -> list[int]:
        """Gives the facts of its main measures."""
        table, layout, said = scene.table, self.code.layout, self.said(scene.table, seat)
        facts.extend([int(seat in table.players), table.paid[seat], table.round.staked[seat], len(said)])
        facts.append(NOTHING if table.start[seat] == CREDIT else table.stack[seat])
        facts.append(sum([self._wagers[word] for word in said]))
        for back in range(2):
            word = said[back] if back < len(said) else NOTHING
            facts.extend([int(word == each) for each in range(len(self.words))])
        for place in range(layout.per_seat):
            self._of_zone(scene, layout.shared + seat * layout.per_seat + place, facts)
        start = len(facts)
        for gauge in self._main:
            gauge.put(scene, seat, None, facts)
        worths = facts[start:]
        if seat == scene.seat:
            scene.worths = worths
        scene.whose = seat
        for gauge in self._each:
            gauge.put(scene, seat, None, facts)
        return worths

    def _of_zone(self, scene: Scene, zone: int, facts: list[int]) -> None:
        cards, pack = scene.table.z[zone], self.code.pack
        has_top = len(cards) > 0 and not self._sight.is_remembered[zone] and not self._is_fanned(scene, zone)
        facts.extend([scene.sizes[zone], scene.sizes[zone] - len(cards)])
        facts.append(pack.ranks[cards[-1]] if has_top else NOTHING)
        facts.append(pack.suits[cards[-1]] if has_top else NOTHING)

    def _is_fanned(self, scene: Scene, zone: int) -> bool:
        """The order of one's own hand means nothing."""
        return self._hand >= 0 and zone == self._hand_of(scene)

    def _of_cards(self, scene: Scene, facts: list[int]) -> None:
        pack, by_rank, by_suit = self.code.pack, scene.by_rank, scene.by_suit
        facts.extend(by_rank)
        facts.extend(by_suit)
        for card in self._faces:
            facts.append(scene.held[card])
        for pooled in range(2):
            ranks = [by_rank[4 * rank + MINE] + pooled * by_rank[4 * rank + COMMON] for rank in pack.deck_ranks]
            suits = [by_suit[4 * suit + MINE] + pooled * by_suit[4 * suit + COMMON] for suit in self._suits]
            held = [at for at, times in enumerate(ranks) if times > 0]
            facts.extend([len(held), max([0, *ranks]), max([0, *suits]), min(suits)])
            facts.extend([held[0], held[-1]] if held else [NOTHING, NOTHING])
            # How near the cards are to a run of five.
            facts.append(max([0, *[sum([low <= at < low + 5 for at in held]) for low in held]]))
        for table in range(self._tables):
            total = 0
            for zone, cards in enumerate(scene.table.z):
                if self._owners[zone] == scene.seat and not self._sight.is_remembered[zone]:
                    total += sum([self._values[card * self._tables + table] for card in cards])
            facts.append(total)

    def of_move(self, scene: Scene, form: Form, value: Any, place: int) -> list[int]:
        """The rows for a move, which is the one in this place among those tried of its form."""
        rows, word = [0] * 0, self._word_of[form.index]
        scene.call_up(WORD, [int(each == word) for each in range(len(self.words))], rows)
        slots = (value,) if len(form.kinds) < 2 else value
        scene.whose, scene.moved = scene.seat, scene.moved[:0]
        # Unlike a loop, this is written out for each slot, whose values have unlike shapes.
        tuple([self._of_slot(scene, kind, slots[at], place, at, rows) for at, kind in enumerate(form.kinds)])
        if self._main and self._hand >= 0 and ("card" in form.kinds or "cards" in form.kinds):
            self._after(scene, rows)
        return rows

    def _of_slot(self, scene: Scene, kind: str, value: Any, place: int, at: int, rows: list[int]) -> None:
        later = _LATER * (at > 0)
        if value is None:
            scene.call_up(_OTHER + later, [NOTHING], rows)
        else:
            self._of_filling(scene, kind, value, place, later, rows)

    def _of_filling(self, scene: Scene, kind: str, value: Any, place: int, later: int, rows: list[int]) -> None:
        table = scene.table
        if kind == "card":
            scene.call_up(_CARD + later, self._card(scene, value), rows)
            scene.moved.append(value)
        elif kind == "cards":
            self._lot(scene, value, later, rows)
        elif kind == "number":
            size = min(halves(value), CREDIT)
            share = 4 * (max(size, -CREDIT) - 2 * table.round.level) // max(table.pot, 1)
            scene.call_up(_NUMBER + later, [size, place, share], rows)
        elif kind == "suit":
            held = scene.held_ranks[int(value)]
            facts = [int(value == suit) for suit in self._suits]
            facts.extend([scene.by_suit[4 * int(value) + MINE], held.bit_length(), held])
            facts.extend([int(value == scene.marks[mark]) for mark in self._suit_marks])
            scene.call_up(_SUIT + later, facts, rows)
        elif kind == "rank":
            named = scene.named[int(value)]
            facts = [value, *scene.by_rank[4 * value : 4 * value + 4], named.bit_count(), named >> scene.whose & 1]
            facts.extend([value - scene.marks[mark] for mark in self._rank_marks])
            scene.call_up(_RANK + later, facts, rows)
        elif kind == "player":
            facts = [scene.from_me(value)]
            self._of_seat(scene, value, facts)
            scene.call_up(_PLAYER + later, facts, rows)
        elif kind in ("pile", "zone"):
            owner = self._owners[int(value)]
            facts = [value if owner < 0 else NOTHING, scene.from_me(owner) if owner >= 0 else NOTHING]
            self._of_zone(scene, value, facts)
            scene.call_up(_PILE + later, facts, rows)
            if table.z[value]:
                scene.call_up(_ON_TOP + later, self._card(scene, table.z[int(value)][-1]), rows)
        elif kind == "place":
            self._place(scene, value, later, rows)
        elif kind == "places":
            scene.call_up(_OTHER + later, [len(value)], rows)
            for each in value:
                self._place(scene, each, later, rows)
        elif kind == "word":
            scene.call_up(_OTHER + later, [self._names.index(value) if value in self._names else NOTHING], rows)
        else:
            scene.call_up(_OTHER + later, [place], rows)

    def _place(self, scene: Scene, place: int, later: int, rows: list[int]) -> None:
        zone, cards = zone_at(place), scene.table.z[zone_at(place)]
        facts = [number_of(place), scene.sizes[zone] - number_of(place), scene.sizes[zone] - len(cards)]
        scene.call_up(_PLACE + later, facts, rows)
        if scene.table.sight[zone] >> scene.seat & 1:
            scene.call_up(_CARD + later, self._card(scene, cards[number_of(place) - 1]), rows)

    def _lot(self, scene: Scene, cards: Sequence[int], later: int, rows: list[int]) -> None:
        ranks = [self.code.pack.ranks[card] for card in cards]
        facts = [len(cards), min(ranks) if ranks else NOTHING, max(ranks) if ranks else NOTHING]
        for gauge in self._of_lot:
            gauge.put(scene, scene.seat, cards, facts)
        scene.call_up(_LOT + later, facts, rows)
        for card in cards:
            if not scene.in_lot[card]:
                own = [0] * 0
                scene.call_up(_IN_LOT, self._card(scene, card), own)
                scene.in_lot[card] = own
            rows.extend(scene.in_lot[card])
            scene.moved.append(card)

    def _after(self, scene: Scene, rows: list[int]) -> None:
        """What the hand is worth without those of the move's cards that it holds, and with the others."""
        alike, changed, facts = self.code.pack.alike, scene.table.z[self._hand_of(scene)].copy(), [0] * 0
        looks = [alike[card] for card in changed]
        for card in scene.moved:
            if alike[card] in looks:
                changed.pop(looks.index(alike[card]))
                looks.remove(alike[card])
            elif card < self.code.pack.size:
                changed.append(card)
        self._with_hand(scene, changed, True, facts)
        scene.call_up(_AFTER, facts, rows)

    def _card(self, scene: Scene, card: int) -> list[int]:
        pack = self.code.pack
        rank, suit, face = pack.ranks[card], pack.suits[card], pack.alike[card]
        bit, held, unseen = min(rank, 61), scene.held_ranks[suit], self._ranks_in[suit] & ~scene.seen_ranks[suit]
        facts = [rank, scene.held[face], (held >> bit + 1).bit_count(), (unseen >> bit + 1).bit_count()]
        facts.extend([unseen.bit_count(), (held >> max(bit - 1, 0) & 7).bit_count()])
        for where in range(4):
            facts.extend([scene.by_rank[4 * rank + where], scene.by_suit[4 * suit + where]])
        facts.extend([int(suit == each) for each in self._suits])
        facts.extend([self._values[card * self._tables + table] for table in range(self._tables)])
        facts.extend([int(suit == scene.marks[mark]) for mark in self._suit_marks])
        facts.extend([rank - scene.marks[mark] for mark in self._rank_marks])
        facts.extend([scene.member[face] >> mark & 1 for mark in self._list_marks])
        start = len(facts)
        for gauge in self._of_card:
            gauge.put(scene, scene.seat, card, facts)
        end = len(facts)
        for place, mark in enumerate(self._card_marks):
            self._beside(scene, place, scene.marks[mark], card, facts[start:end], facts)
        return facts

    def _beside(self, scene: Scene, place: int, other: int, card: int, own: list[int], facts: list[int]) -> None:
        """How a card compares with one that the rules single out, such as the one that is winning a trick."""
        pack, at = self.code.pack, 0
        if other >= 0 and not scene.marked[place]:
            found = [0] * 0
            for gauge in self._of_card:
                gauge.put(scene, scene.seat, other, found)
            scene.marked[place] = found
        facts.append(NOTHING if other < 0 else int(pack.suits[card] == pack.suits[other]))
        facts.append(-len(pack.rank_names) if other < 0 else pack.ranks[card] - pack.ranks[other])
        for gauge in self._of_card:
            if gauge.is_ordered:
                mine, theirs = own[at : at + gauge.width], scene.marked[place][at : at + gauge.width]
                facts.append(NOTHING if other < 0 else int(theirs < mine) + int(theirs <= mine))
            at += gauge.width


def _card_values(lowered: Lowered) -> tuple[int, tuple[int, ...]]:
    """How many tables of numbers there are, and each card's least value in each."""
    program, pack = lowered.code.program, lowered.code.pack
    tables, constants = [each for each in program.tables.values() if each.type == NUMBER], Constants(program.settings)
    keys = [keys_of(pack.names, face) for face in pack.faces]
    values: list[Any] = [card_values(table, each, constants) for each in keys for table in tables]
    least = (halves(min((value for value in each if value is not None), default=0)) for each in values)
    return len(tables), tuple(min(max(value, -(10**12)), 10**12) for value in least)


def _as_seen(lowered: Lowered, zone: int, seat: int) -> int:
    site, layout = lowered.code.layout.sites[zone], lowered.code.layout
    if site.team is None:
        return zone
    return layout.beside(layout.first[site.zone.name] + (site.pile or 1) - 1, site.team + seat)
