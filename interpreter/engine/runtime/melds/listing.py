"""Lists the sets, the runs, and the lots that add up to a number."""

from collections.abc import Sequence

from .....dsl.base import limits
from .....dsl.base.cards import Number
from ...errors import Fault
from ...model.arithmetic import natural
from ...subset import unique
from ..core import Core
from .tables import Kinds, Ladders, Weights

Lot = tuple[int, ...]

_BITS = 62


def pay(core: Core, units: int) -> None:
    core.fuel -= units
    if core.fuel < 0:
        raise Fault("endless/work")


def _make_room(core: Core, listed: int, more: int, size: int) -> None:
    if listed + more > limits.LIST_LENGTH:
        raise Fault("limit/melds", most=limits.LIST_LENGTH)
    pay(core, more * (2 + size // 2))


def _parted(core: Core, kinds: Kinds, cards: Sequence[int], wilds: Sequence[int]) -> tuple[list[int], list[int]]:
    """The natural cards and the wild ones, each once. A card that is named as wild makes its copies wild."""
    pay(core, (len(cards) + 2) * (4 + (len(cards) + len(wilds)) // 16))
    faces = [kinds.face[card] for card in wilds]
    plain: list[int] = []
    wild: list[int] = []
    for card in unique(cards):
        is_wild = kinds.is_joker[card] or (len(faces) > 0 and kinds.face[card] in faces)
        (wild if is_wild else plain).append(card)
    return plain, wild


def _picks(core: Core, kinds: Kinds, cards: list[int], most: int) -> list[list[Lot]]:
    """By size, the ways to take up to `most` of the cards. Of copies, the earlier ones are taken first."""
    if not cards:
        return [[()]]
    picks: list[list[Lot]] = [[] for _ in range(min(most, len(cards)) + 1)]
    picks[0].append(())
    listed, before = 0, -1
    for face, at in sorted([(kinds.face[card], at) for at, card in enumerate(cards)]):
        card, is_copy = cards[at], before >= 0 and kinds.face[before] == face
        for size in range(len(picks) - 1, 0, -1):
            more = [(*lot, card) for lot in picks[size - 1] if not is_copy or (size > 1 and lot[-1] == before)]
            _make_room(core, listed, len(more), size)
            picks[size] += more
            listed += len(more)
        before = card
    return picks


def _may_pair(core: Core, kinds: Kinds, cards: Sequence[int]) -> bool:
    """A quick look, since most hands have nothing. It errs towards yes, as where two ranks share a bit."""
    pay(core, len(cards))
    seen = twice = 0
    for card in cards:
        bit = 1 << kinds.rank[card] % _BITS
        twice |= seen & bit | kinds.is_joker[card]
        seen |= bit
    return twice != 0


def _may_climb(core: Core, kinds: Kinds, ladders: Ladders, cards: Sequence[int], least: int) -> bool:
    """As quick a look for so many neighbouring rungs."""
    if len(ladders.foot) > _BITS:
        return True
    pay(core, len(cards))
    held = 0
    for card in cards:
        if kinds.is_joker[card]:
            return True
        for rung in ladders.rungs[card]:
            held |= 1 << rung
    for _ in range(min(least, _BITS + 1) - 1):
        held &= held >> 1
    return held != 0


def sets(core: Core, kinds: Kinds, cards: Sequence[int], size: Number, wilds: Sequence[int], most: Number) -> list[Lot]:
    least, most = max(natural(size, "The size of a meld"), 1), natural(most, "The number of wild cards")
    if least > 1 and not wilds and not _may_pair(core, kinds, cards):
        return []
    plain, wild = _parted(core, kinds, cards, wilds)
    fillers = _picks(core, kinds, wild, most)
    ranks = sorted([kinds.rank[card] for card in plain])
    found: list[Lot] = []
    start = 0
    for end in range(1, len(ranks) + 1):
        if end < len(ranks) and ranks[end] == ranks[start]:
            continue
        if end - start + len(fillers) > least:
            picks = _picks(core, kinds, [card for card in plain if kinds.rank[card] == ranks[start]], end - start)
            for own in range(1, len(picks)):
                for added in range(max(least - own, 0), len(fillers)):
                    _make_room(core, len(found), len(picks[own]) * len(fillers[added]), own + added)
                    found += [lot + filler for lot in picks[own] for filler in fillers[added]]
        start = end
    for added in range(least, len(fillers)):
        found += fillers[added]
    return found


def runs(
    core: Core, kinds: Kinds, ladders: Ladders, cards: Sequence[int], size: Number, wilds: Sequence[int], most: Number
) -> list[Lot]:
    """Each goes from its lowest card up. Wild cards fill its gaps, then go on top, and last of all underneath."""
    least, most = max(natural(size, "The size of a meld"), 1), natural(most, "The number of wild cards")
    if not wilds and not _may_climb(core, kinds, ladders, cards, least):
        return []
    plain, wild = _parted(core, kinds, cards, wilds)
    fillers = _picks(core, kinds, wild, min(most, ladders.longest))
    found: list[Lot] = []
    frames = _frames(core, kinds, ladders, plain, least, len(fillers) - 1)
    for low, gaps, frame in _one_of_each(kinds, frames) if ladders.has_twins else frames:
        own, above = len(frame) - gaps, ladders.head[low] - low - len(frame)
        for added in range(max(gaps, least - own), min(len(fillers), ladders.head[low] - ladders.foot[low] - own + 1)):
            _make_room(core, len(found), len(fillers[added]), 2 * (own + added))
            for filler in fillers[added]:
                found.append(_filled(frame, filler, max(added - gaps - above, 0)) if added else frame)
    for added in range(least, len(fillers)):
        found += fillers[added]
    return found


def _frames(
    core: Core, kinds: Kinds, ladders: Ladders, cards: list[int], least: int, spare: int
) -> list[tuple[int, int, Lot]]:
    """Runs that start and end with a natural card: the lowest rung, how many gaps, and the cards, -1 in a gap."""
    placed = sorted([(rung, kinds.face[card], at) for at, card in enumerate(cards) for rung in ladders.rungs[card]])
    frames: list[tuple[int, int, Lot]] = []
    start = 0
    for end in range(1, len(placed) + 1):
        # A stretch ends where no run could go on, and most are too short to be looked at.
        last = placed[end - 1][0]
        if end < len(placed) and placed[end][0] < min(last + spare + 2, ladders.head[last]):
            continue
        if end - start + spare >= least:
            frames += _climbs(core, cards, placed[start:end], spare)
        start = end
    return [each for each in frames if len(each[2]) - each[1] + spare >= least]


def _climbs(core: Core, cards: list[int], placed: list[tuple[int, int, int]], spare: int) -> list[tuple[int, int, Lot]]:
    frames: list[tuple[int, int, Lot]] = []
    for index, (rung, face, at) in enumerate(placed):
        card, before = cards[at], -1
        if index and placed[index - 1][0] == rung and placed[index - 1][1] == face:
            before = cards[placed[index - 1][2]]
        more: list[tuple[int, int, Lot]] = [(rung, 0, (card,))] if before < 0 else []
        for low, gaps, frame in frames:
            gap = rung - low - len(frame)
            # A copy is taken only where the one before it is in the run already, as an ace at both ends.
            if 0 <= gap <= spare - gaps and card not in frame and (before < 0 or before in frame):
                more.append((low, gaps + gap, frame + (-1,) * gap + (card,)))
        pay(core, len(frames))
        _make_room(core, len(frames), len(more), index)
        frames += more
    return frames


def _one_of_each(kinds: Kinds, frames: list[tuple[int, int, Lot]]) -> list[tuple[int, int, Lot]]:
    """The same cards may climb in two ways, with the ace low or high. The way with the fewest gaps is kept."""
    keys = sorted(
        [
            (sorted([kinds.face[card] for card in frame if card >= 0]), gaps, at)
            for at, (_, gaps, frame) in enumerate(frames)
        ]
    )
    kept = [key[2] for index, key in enumerate(keys) if index == 0 or keys[index - 1][0] != key[0]]
    return [frames[at] for at in sorted(kept)]


def _filled(frame: Lot, filler: Lot, below: int) -> Lot:
    lot, used = list(filler[:below]), below
    for card in frame:
        lot.append(card if card >= 0 else filler[used])
        used += card < 0
    return tuple(lot) + filler[used:]


def adding_to(core: Core, weights: Weights, cards: Sequence[int], total: Number) -> list[Lot]:
    """Copies count apart here, since games score by how many ways there are."""
    scaled = total * weights.unit
    if scaled.denominator != 1:
        return []
    pay(core, len(cards) * (2 + len(cards) // 16))
    each = unique(cards)
    # What the cards that are still to come can take away or add, at most.
    down = up = 0
    for card in each:
        down, up = down + min(weights.values[card][0], 0), up + max(weights.values[card][-1], 0)
    # For each lot that is begun: what it lacks, its latest card, and the place here of the lot without that card.
    begun = [(scaled.numerator, -1, 0)]
    for card in each:
        values, before = weights.values[card], len(begun)
        down, up = down - min(values[0], 0), up - max(values[-1], 0)
        for value in values:
            for at in range(before):
                longer = begun[at][0] - value, card, at
                if down <= longer[0] <= up:
                    begun.append(longer)
        pay(core, before * len(values))
        _make_room(core, before, len(begun) - before, len(each) // 4)
        if weights.has_several:
            _merge(begun, before)
    return [_lot_at(begun, at) for at in range(1, len(begun)) if begun[at][0] == 0]


def _merge(begun: list[tuple[int, int, int]], start: int) -> None:
    """Where cards have several values, one lot can lack the same in several ways."""
    ways = sorted([(begun[at][0], _lot_at(begun, at), at) for at in range(start, len(begun))])
    kept = [begun[at] for place, (lack, lot, at) in enumerate(ways) if not place or ways[place - 1][:2] != (lack, lot)]
    del begun[start:]
    begun += kept


def _lot_at(begun: list[tuple[int, int, int]], at: int) -> Lot:
    lot: list[int] = []
    while at:
        lot.append(begun[at][1])
        at = begun[at][2]
    lot.reverse()
    return tuple(lot)
