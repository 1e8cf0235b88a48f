"""Dealing, moving, showing and shuffling cards. A card only ever leaves one zone to enter another."""

from collections.abc import Sequence

from ..errors import Fault
from ..model.events import Lot, Moved, Opened, Shown, Shuffled, Turned, moved_card
from ..model.rng import Recorded
from ..model.zones import DECK, EVERYONE
from ..subset import unique
from .core import Core
from .primitives import builtin, verb

# How a step came by its cards. Everyone can see where `PLACED` cards lay, such as the top one or all of a zone.
# Those that were `PICKED` in a move were named; those `POINTED` at were picked by their place.
FOUND, PLACED, PICKED, POINTED = range(4)


def deal(core: Core, count: int, source: int, targets: Sequence[int], face_up: bool) -> None:
    """One at a time, round and round."""
    z, wanted = core.z, count * len(targets)
    cards = z[source]
    rest = len(cards) - wanted
    if rest < 0:
        raise Fault("empty-deck", zone=core.code.layout.sites[source].zone.name, wanted=wanted, left=len(cards))
    if not wanted:
        return
    if core.ear is not None:
        _tell_deal(core, count, source, targets, face_up)
    if face_up or core.up:
        _turn(core, cards[rest:], face_up)
    if core.code.reads_played_by and source != DECK:
        _note_player(core, cards[rest:], source)
    if source in targets:
        cards = cards[rest:]
        del z[source][rest:]
    for _ in range(count):
        for target in targets:
            z[target].append(cards.pop())


def deal_all(core: Core, source: int, targets: Sequence[int], face_up: bool) -> None:
    rounds, odd = divmod(len(core.z[source]), len(targets) or 1)
    deal(core, rounds, source, targets, face_up)
    deal(core, 1, source, targets[:odd], face_up)


def move_card(core: Core, card: int, likely: int, target: int, face_up: bool, how: int) -> None:
    """`likely` is the zone to look in first."""
    z = core.z
    if core.ear is not None:
        likely = likely if card in z[likely] else core.zone_of(card)
        _tell_one(core, card, likely, target, face_up, how)
    source, cards = likely, z[likely]
    if card in cards:
        cards.remove(card)
    else:
        source = core.zone_of(card)
        z[source].remove(card)
    z[target].append(card)
    if face_up or core.up:
        _turn(core, (card,), face_up)
    if core.code.reads_played_by and core.by is not None and (owner := core.code.layout.owners[source]) is not None:
        core.by[card] = owner


def move_zone(core: Core, source: int, target: int, face_up: bool) -> None:
    z = core.z
    cards = z[source]
    if core.ear is not None and cards:
        lot = _lot(core, source, cards, EVERYONE if face_up else core.sight[target], PLACED)
        core.tell(Moved("move", (lot,), (target,), face_up, False, True))
    if face_up or core.up:
        _turn(core, cards, face_up)
    _note_player(core, cards, source)
    if source != target:
        z[target] += cards
        cards.clear()


def move_cards(core: Core, cards: Sequence[int], likely: int, target: int, face_up: bool, how: int) -> None:
    lots = _by_zone(core, cards, likely)
    if core.ear is not None and lots:
        _tell_move(core, lots, target, face_up, how)
    for source, some in lots:
        _shift(core, some, source, target, face_up)


def move_under(core: Core, cards: Sequence[int], target: int, face_up: bool, how: int) -> None:
    """The cards keep their order, so the first of them ends at the very bottom."""
    lots = _by_zone(core, cards, DECK)
    if core.ear is not None and lots:
        _tell_move(core, lots, target, face_up, how, under=True)
    count = 0
    for source, some in lots:
        _shift(core, some, source, target, face_up)
        count += len(some)
    rest = len(core.z[target]) - count
    core.z[target] = core.z[target][rest:] + core.z[target][:rest]


def gather(core: Core) -> None:
    """Puts the cards of every zone that does not last under the deck, face down, and leaves the others as they lie."""
    for zone in range(1, len(core.z)):
        cards = core.z[zone]
        if cards and not core.code.layout.lasts[zone]:
            if core.ear is not None:
                core.tell(Moved("gather", (_lot(core, zone, cards, 0, PLACED),), (DECK,), whole=True, under=True))
            _turn(core, cards, False)
            core.z[DECK] = cards + core.z[DECK]
            core.z[zone] = []


@verb("swap")
def swap(core: Core, one: Sequence[int], how: int, other: Sequence[int], other_how: int) -> None:
    mine, theirs = _by_zone(core, one, 0), _by_zone(core, other, 0)
    if len(mine) != 1 or len(theirs) != 1:
        raise Fault("swap")
    (here, cards), (there, others) = mine[0], theirs[0]
    if here == there:
        return
    if core.ear is not None:
        viewers = core.sight
        lots = (
            _lot(core, here, cards, viewers[there], how),
            _lot(core, there, others, viewers[here], other_how),
        )
        core.tell(Moved("swap", lots, (there, here)))
    _shift(core, cards, here, there, False)
    _shift(core, others, there, here, False)


@verb("show")
def show(core: Core, cards: Sequence[int], how: int, seats: Sequence[int] | None = None) -> None:
    if seats is not None:
        _let_look(core, cards, how, seats)
        return
    if core.ear is not None and not all(is_shown(core, card) for card in cards):
        core.tell(Shown(tuple(_lot(core, *lot, EVERYONE, how) for lot in _by_zone(core, cards, 0)), None))
    _turn(core, cards, True)


def _let_look(core: Core, cards: Sequence[int], how: int, seats: Sequence[int]) -> None:
    if core.ear is not None and cards and seats:
        viewers = EVERYONE if len(unique(seats)) == core.n else sum(1 << seat for seat in unique(seats))
        core.tell(Shown(tuple(_lot(core, *lot, viewers, how) for lot in _by_zone(core, cards, 0)), tuple(seats)))


def show_secretly(core: Core, cards: Sequence[int], how: int, seats: Sequence[int]) -> None:
    """It looks the same to the others whoever the seats are, even if they are none."""
    if core.ear is not None and cards:
        viewers = sum(1 << seat for seat in unique(seats))
        core.tell(Shown(tuple(_lot(core, *lot, viewers, how) for lot in _by_zone(core, cards, 0)), tuple(seats), True))


@verb("turn")
def turn_down(core: Core, cards: Sequence[int], how: int) -> None:
    if core.ear is not None and (up := [card for card in cards if core.is_up(card)]):
        core.tell(Turned(tuple(_lot(core, *lot, EVERYONE, PLACED) for lot in _by_zone(core, up, 0))))
    _turn(core, cards, False)


@verb("open")
def open_zone(core: Core, zone: int) -> None:
    if core.sight[zone] != EVERYONE:
        core.sight = (*core.sight[:zone], EVERYONE, *core.sight[zone + 1 :])
        if core.ear is not None:
            core.tell(Opened(_lot(core, zone, core.z[zone], EVERYONE, PLACED)))


@verb("shuffle")
def shuffle(core: Core, zone: int) -> None:
    _turn(core, core.z[zone], False)
    reorder(core, zone, sorted(core.z[zone]))
    if core.ear is not None:
        core.tell(Shuffled(_lot(core, zone, core.z[zone], 0, PLACED)))


def reorder(core: Core, zone: int, cards: Sequence[int]) -> None:
    """Fills a zone with these cards, in the order of the game's next shuffle."""
    order = core.z[zone] = core.shuffler.order(core.shuffles, cards, core.code.pack.faces)
    if core.code.pack.tells_copies_apart and not isinstance(core.shuffler, Recorded):
        _number_copies(core, order)
    core.shuffles += 1
    if core.orders is not None:
        core.orders = (tuple(order), core.orders)


def _number_copies(core: Core, order: list[int]) -> None:
    """A log holds only faces. So of cards that print alike, the lowest number is put on top, as a replay has it."""
    pack = core.code.pack
    first_copies, next_copies = pack.first_copies, pack.next_copies
    is_there, coming = [len(order) == pack.size] * pack.size, list(first_copies)
    if len(order) < pack.size:
        for card in order:
            is_there[card] = True
    for place in range(len(order) - 1, -1, -1):
        first = first_copies[order[place]]
        card = coming[first]
        while not is_there[card]:
            card = next_copies[card]
        order[place], coming[first] = card, next_copies[card]


@builtin("shown")
def is_shown(core: Core, card: int) -> bool:
    if core.is_up(card):
        return True
    return any(card in core.z[zone] for zone in range(len(core.z)) if core.sight[zone] == EVERYONE)


def _shift(core: Core, cards: list[int], source: int, target: int, face_up: bool) -> None:
    for card in cards:
        core.z[source].remove(card)
    core.z[target] += cards
    if face_up or core.up:
        _turn(core, cards, face_up)
    if core.code.reads_played_by:
        _note_player(core, cards, source)


def _turn(core: Core, cards: Sequence[int], face_up: bool) -> None:
    if face_up and not core.up:
        core.up = [False] * len(core.code.pack.faces)
    if core.up:
        for card in cards:
            core.up[card] = face_up


def _note_player(core: Core, cards: Sequence[int], source: int) -> None:
    if core.code.reads_played_by and core.by is not None and (owner := core.code.layout.owners[source]) is not None:
        for card in cards:
            core.by[card] = owner


def _by_zone(core: Core, cards: Sequence[int], likely: int) -> list[tuple[int, list[int]]]:
    zones: list[int] = []
    lots: list[tuple[int, list[int]]] = []
    for card in unique(cards):
        likely = likely if card in core.z[likely] else core.zone_of(card)
        if likely in zones:
            lots[zones.index(likely)][1].append(card)
        else:
            zones.append(likely)
            lots.append((likely, [card]))
    return lots


def _lot(core: Core, zone: int, cards: Sequence[int], also: int, how: int) -> Lot:
    """The cards are seen by those who see them where they lie, and `also` by these seats."""
    faces, lying = core.code.pack.faces, core.z[zone]
    seen = [core.viewers(card, zone) | also for card in cards] if core.up else [core.sight[zone] | also] * len(cards)
    # Everyone sees where a face-up card lies in a heap that nobody holds.
    is_plain = how in (PLACED, POINTED) or (core.sight[zone] == 0 and all(core.is_up(card) for card in cards))
    placed = EVERYONE if is_plain else core.sight[zone]
    places = tuple([lying.index(card) for card in cards])
    if core.history is None:
        return Lot(zone, (), places, tuple(seen), placed, tuple(cards))
    return Lot(zone, tuple([faces[card] for card in cards]), places, tuple(seen), placed)


def _tell_move(
    core: Core,
    lots: list[tuple[int, list[int]]],
    target: int,
    face_up: bool,
    how: int,
    under: bool = False,
) -> None:
    also = EVERYONE if face_up else core.sight[target]
    told = tuple(_lot(core, source, cards, also, how) for source, cards in lots)
    core.tell(Moved("move", told, tuple([target] * len(told)), face_up, how in (PICKED, POINTED), False, under))


def _tell_one(core: Core, card: int, zone: int, target: int, face_up: bool, how: int) -> None:
    """As `_tell_move`, which takes three times as long for the card that most decisions move."""
    sight, is_up = core.sight[zone], len(core.up) > 0 and core.up[card]
    seen = EVERYONE if face_up or is_up else sight | core.sight[target]
    placed = EVERYONE if how in (PLACED, POINTED) or (is_up and sight == 0) else sight
    place, is_picked = core.z[zone].index(card), how in (PICKED, POINTED)
    if core.history is None:
        core.tell(Moved("move", (Lot(zone, (), (place,), (seen,), placed, (card,)),), (target,), face_up, is_picked))
    else:
        core.tell(moved_card(zone, core.code.pack.faces[card], place, seen, placed, target, face_up, is_picked))


def _tell_deal(core: Core, count: int, source: int, targets: Sequence[int], face_up: bool) -> None:
    if core.hooks.rig is not None:
        core.hooks.rig(core, source, list(targets) * count)
    dealt, viewers = core.z[source][::-1][: count * len(targets)], core.sight
    lots = tuple(
        _lot(core, source, dealt[turn :: len(targets)], EVERYONE if face_up else viewers[target], PLACED)
        for turn, target in enumerate(targets)
    )
    core.tell(Moved("deal", lots, tuple(targets), face_up))
