"""The ways that the cards can have gone, as far as one seat can tell from the events.

A strand is a stretch of one card's way that the seat could follow, be the card seen or not. Strands meet in a knot
where the seat loses track: in a shuffle, or when cards leave a hand from no place that it can see. As many strands
start at a knot as end there. A strand on which a card was seen is pinned to that face.

Strands are numbered as they start, so their numbers tell the time too, and a knot has the number of its first strand.
"""

from collections.abc import Sequence

from ..model.events import Began, Chose, Event, Lot, Moved, Opened, Shown, Shuffled, Turned
from ..model.pack import Pack
from ..model.zones import DECK

OPEN = 1 << 60  # the end of a strand that meets no other again
NONE = -1


class Strands:
    """`rows` has the strands that lie in each zone. The other lists go by strand.

    `inputs` has one of the strands that end at the knot where this one starts, and `sizes` how many do. A strand has
    `travelled` if its card has gone to another zone on it, or was shuffled.
    """

    def __init__(self, zones: int, pack: Pack) -> None:
        self._pack = pack
        self.rows: list[list[int]] = [[] for _ in range(zones)]
        self.pins: list[int] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.inputs: list[int] = []
        self.sizes: list[int] = []
        self.travelled: list[int] = []
        self.shuffles: list[int] = []  # their knots
        self._up: set[int] = set()
        self._new: set[int] = set()  # that have moved since the latest choice, and so were not picked in it
        self._jumbled = [0] * zones  # how many strands at the bottom of each zone may lie in another order
        # By zone, strands from one knot that nothing has told apart since, and that so need not meet again.
        self._alike: list[set[int]] = [set() for _ in range(zones)]

    def follow(self, event: Event) -> list[list[int]]:
        """For each lot of the event the strands of its cards, with NONE for one that is neither seen nor moved."""
        match event:
            case Began(kept=False):
                self.rows, self._jumbled = [[] for _ in self.rows], [0] * len(self.rows)
                self.rows[DECK] = [self._strand(face, NONE, NONE, 0) for face in self._pack.first_copies]
                self._shuffle(DECK)
            case Chose():
                self._new = set()
            case Moved():
                return self._move(event)
            case Shown() | Turned():
                found = [self._find(lot, False, False) for lot in event.lots]
                for strands in found if isinstance(event, Turned) or event.to is None else ():
                    self._turn(strands, isinstance(event, Shown))
                return found
            case Opened() | Shuffled():
                if isinstance(event, Shuffled):
                    self._shuffle(event.lot.zone)
                return [self._find(event.lot, False, False)]
            case _:
                pass
        return []

    def _strand(self, pin: int, start: int, source: int, size: int) -> int:
        self.pins.append(pin)
        self.starts.append(start)
        self.ends.append(OPEN)
        self.inputs.append(source)
        self.sizes.append(size)
        self.travelled.append(0)
        return len(self.pins) - 1

    def _knot(self, zone: int, ending: Sequence[int]) -> list[int]:
        knot = len(self.pins)
        later = {strand: self._strand(NONE, knot, strand, len(ending)) for strand in ending}
        for strand in ending:
            self.ends[strand] = knot
        self.rows[zone] = [later.get(strand, strand) for strand in self.rows[zone]]
        return list(later.values())

    def _shuffle(self, zone: int) -> None:
        self.shuffles.append(len(self.pins) if self.rows[zone] else NONE)
        for strand in self._knot(zone, self.rows[zone]):
            self.travelled[strand] = 1
        self._jumbled[zone] = 0

    def _turn(self, strands: Sequence[int], is_up: bool) -> None:
        (self._up.update if is_up else self._up.difference_update)(strands)

    def _move(self, event: Moved) -> list[list[int]]:
        if event.how == "deal":
            # Its lots are taken at one moment, so their places are read together.
            cards = tuple(card for lot in event.lots for card in lot.cards)
            places = tuple(place for lot in event.lots for place in lot.places or ())
            dealt = iter(self._take(Lot(event.lots[0].zone, cards, places), False))
            lots = [[next(dealt) for _ in lot.cards] for lot in event.lots]
        else:
            lots = [self._take(lot, event.picked) for lot in event.lots]
        below = 0
        for strands, target in zip(lots, event.to, strict=True):
            at = below if event.under else len(self.rows[target])
            self.rows[target][at:at] = strands
            self._jumbled[target] += len(strands) * (self._jumbled[target] > at)
            below += len(strands)
            self._turn(strands, event.face_up)
            self._new.update(strands)
            for strand in strands:
                self.travelled[strand] = 1
        return lots

    def _take(self, lot: Lot, picked: bool) -> list[int]:
        strands = self._find(lot, True, picked)
        row = self.rows[lot.zone] = [strand for strand in self.rows[lot.zone] if strand not in strands]
        self._jumbled[lot.zone] = min(self._jumbled[lot.zone], len(row))
        self._alike[lot.zone].difference_update(strands)
        return strands

    def _find(self, lot: Lot, is_leaving: bool, picked: bool) -> list[int]:
        zone, faces = lot.zone, [NONE if face is None else self._pack.by_face[face] for face in lot.cards]
        if lot.places is not None and min(lot.places, default=0) >= self._jumbled[zone]:
            strands = [self.rows[zone][place] for place in lot.places]
        else:
            strands = self._anywhere(zone, faces, is_leaving, picked)
            if lot.places == tuple(range(len(self.rows[zone]))) and NONE not in strands:
                self.rows[zone], self._jumbled[zone] = strands.copy(), 0
            elif is_leaving or any(face != NONE for face in faces):
                self._jumbled[zone] = len(self.rows[zone])
        for strand, face in zip(strands, faces, strict=True):
            if face != NONE:
                self.pins[strand] = face
                self._alike[zone].discard(strand)
        return strands

    def _anywhere(self, zone: int, faces: list[int], is_leaving: bool, picked: bool) -> list[int]:
        """Cards that the seat knew to be there are those cards. The others come out of a knot."""
        left, found = self.rows[zone].copy(), [NONE] * len(faces)
        for at, face in enumerate(faces):
            known = [strand for strand in left if self.pins[strand] == face != NONE]
            if known:
                found[at] = min(known, key=lambda strand: strand in self._new)
                left.remove(found[at])
        wanted = [at for at, face in enumerate(faces) if found[at] == NONE and (is_leaving or face != NONE)]
        if not wanted:
            return found
        if all(faces[at] != NONE for at in wanted):
            left = [strand for strand in left if self.pins[strand] == NONE] or left
        # A card that lay face up would have been seen.
        for unlikely in (self._up, self._new if picked else ()):
            if len(others := [strand for strand in left if strand not in unlikely]) >= len(wanted):
                left = others
        if left[1:] and not self._alike[zone].issuperset(left):
            left = self._knot(zone, left)
            self._alike[zone] = set(left)
        for at, strand in zip(wanted, left, strict=False):
            found[at] = strand
        return found
