"""Lays lines out as paragraphs and lists. What is too much for one sentence goes into a list, or gets a letter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from ...base.english import capital
from ..document import Item
from .phrases import Clause, Junction, Listing, Noun, Piece, bare, junction
from .speaker import Said, Speaker, is_awkward, length

LONGEST = 35  # words in a sentence
_SHORT, _CONDITIONS, _DEEPEST = 24, 2, 4  # words in a shared item, conditions in a paragraph, lists within lists
_MIXED = 16  # words of "and" within "or", or the reverse, that can be followed by ear
_LABELS = {"number": "amount", "player": "player", "card": "card", "pile": "pile"}


@dataclass(frozen=True)
class Line:
    """One sentence with no capital and no stop, or an author's `own` sentences, and the lines `under` it.

    With no words, it is a paragraph of those. A `guarded` line has a condition or a loop of its own, and one that
    `follows` belongs to the line before. `part` is the part of the rules that it tells.
    """

    words: Piece = ""
    under: tuple["Line", ...] = ()
    ordered: bool = True
    lead: str = ""
    own: tuple[str, ...] = ()
    table: tuple[tuple[Piece, ...], ...] = ()
    guarded: bool = False
    follows: bool = False
    part: str = ""

    @property
    def is_plain(self) -> bool:
        return bool(self.words) and not (self.under or self.guarded or self.follows)


def paragraph(lines: Sequence[Line], lead: str = "", part: str = "", ordered: bool = True) -> Line:
    return Line(under=tuple(lines), ordered=ordered, lead=lead, part=part)


def sentences(*words: Piece) -> list[Line]:
    return [Line(each) for each in words if each]


def headed(head: Piece, body: Sequence[Line], listed: Piece = "") -> Line:
    """Such as "if ..." with its steps: in the same sentence, or else in a list, under the head as it is `listed`."""
    if 0 < len(body) < 3 and all(line.is_plain for line in body):
        first, last = body[0].words, body[-1].words
        is_alike = isinstance(first, Clause) == isinstance(last, Clause)
        steps = junction(line.words for line in body) if is_alike else (first, ", and", last)
        if length((head, steps)) <= (_SHORT if body[1:] else LONGEST) or (not body[1:] and length(steps) < _SHORT):
            return Line((head, ",", steps), guarded=True, part=body[0].part)
    if len(body) == 1 and body[0].under and not body[0].guarded and length((head, body[0].words)) <= _SHORT:
        return replace(body[0], words=(head, ",", body[0].words), guarded=True)
    return Line((head, listed), tuple(body), guarded=True)


def by_cases(cases: Sequence[Line], otherwise: Sequence[Line], as_list: bool = False) -> list[Line]:
    if cases[1:] or as_list:
        return [Line("go by the first of these that applies", (*cases, *otherwise), ordered=False)]
    return [*cases, *(replace(each, follows=not each.under) for each in otherwise)]


class Layout:
    """`clumsy` gathers the parts that do not read well, each with the reason."""

    def __init__(self) -> None:
        self.clumsy: dict[str, str] = {}
        self._noted: set[Piece] = set()
        self._letters = (chr(ord("A") + each % 26) + str(each // 26 or "") for each in count())

    def items(self, lines: Sequence[Line], part: str = "", depth: int = 0) -> tuple[Item, ...]:
        return tuple(item for line in lines for item in self._items(line, part, depth))

    def _steps(self, lines: Sequence[Line], part: str, depth: int) -> tuple[Item, ...]:
        """Short steps share an item."""
        items, is_open = list[Item](), False
        for line in lines:
            first, *rest = self._items(line, part, depth)
            is_short = is_open and line.is_plain and len(f"{items[-1].text} {first.text}".split()) <= _SHORT
            if items and not items[-1].items and (line.follows or is_short):
                first = replace(first, sentences=items.pop().sentences + first.sentences)
            items += [first, *rest]
            is_open = line.is_plain
        return tuple(items)

    def _items(self, line: Line, part: str, depth: int) -> list[Item]:
        part = line.part or part
        if depth == 2 and _height(line) > _DEEPEST - depth:
            self.clumsy.setdefault(part, "its lists stand too deep within others")
        if line.own:
            return [Item(line.own, line.lead)]
        if not line.words and not line.table:
            return self._paragraph(line, part, depth)
        is_head, notes = bool(line.under or line.table), list[Piece]()
        words, rows = self._fitted(line.words, not is_head, notes)
        said = (capital(words) + (":" if rows or is_head else "."),) if words else ()
        columns = (each for each in zip(*line.table, strict=True) if any(each[1:]))
        cells = [[capital(self._fitted(cell, False, notes)[0]) for cell in each] for each in columns]
        if notes or is_awkward((line.words, line.table)):
            self.clumsy.setdefault(part, "it is too much for one sentence" if notes else "it is hard to follow by ear")
        is_steps = line.ordered and not rows
        below = (self._steps if is_steps else self.items)(line.under or sentences(*rows), part, depth + 1)
        item = Item(said, line.lead, below, is_steps and len(below) > 1, tuple(zip(*cells, strict=True)))
        explained = self.items(sentences(*notes), part, depth)
        if not (item.items or item.table or any(each.items for each in explained)):
            return [replace(item, sentences=tuple(each for one in (item, *explained) for each in one.sentences))]
        return [*explained, item] if line.under else [item, *explained]

    def _paragraph(self, line: Line, part: str, depth: int) -> list[Item]:
        """Steps are numbered if the reader could not otherwise tell where one ends. Other lines are just parted."""
        steps = self._steps(line.under, part, depth)
        conditions = sum(each.guarded and not each.follows for each in line.under)
        if any(each.items or each.table for each in steps[:-1]) or conditions > _CONDITIONS:
            return [Item((), line.lead, steps, True)] if line.ordered else list(steps)
        last = steps[-1] if steps else Item(())
        return [replace(last, sentences=tuple(each for step in steps for each in step.sentences), lead=line.lead)]

    def _fitted(self, words: Piece, may_list: bool, notes: list[Piece]) -> tuple[str, Sequence[Piece]]:
        """The text, and the rows of its list. The `notes` get the sentences that say what its letters stand for."""
        stand_ins, listed = dict[object, Piece](), None
        while taken := self._to_take_out(speaker := Speaker(stand_ins), words, may_list and not listed):
            if may_list and not listed and not isinstance(taken, Noun):
                stand_ins[taken], listed = taken.pointer, taken
            else:
                stand_ins[taken] = _lettered(taken, "A")[0]
        for piece in (each for each in speaker.replaced if each is not listed):
            stand_ins[piece], note = _lettered(piece, next(self._letters))
            self._noted.add(piece)
            notes.append(note)
        return Speaker(stand_ins).whole(words), listed.rows if listed and listed in speaker.replaced else ()

    def _to_take_out(self, speaker: Speaker, words: Piece, may_list: bool) -> Noun | Junction | Listing | None:
        """A list is better than a letter, and what has a letter already cannot get another."""

        def able(said: Said) -> Noun | Junction | Listing | None:
            if may_list and not isinstance(said.piece, Noun):
                return said.piece
            piece = said.within if isinstance(said.piece, Listing) and not said.piece.is_test else said.piece
            is_counted = isinstance(piece, Noun) and piece.article not in ("the", "")
            return None if is_counted or piece in self._noted else piece

        def merit(said: Said) -> tuple[bool, bool, int]:
            is_list = said.length > _MIXED / 2 and isinstance(said.piece, Junction | Listing if may_list else Junction)
            return is_list, is_list or said.length <= LONGEST - 5, said.length

        is_long = len(speaker.say(words).split()) > LONGEST
        said = sorted(speaker.said, key=merit, reverse=True)
        mixed = (each for each in said if may_list and each.length > _MIXED and getattr(each.piece, "is_mixed", False))
        wanted = (*mixed, *reversed(speaker.misfits), *(each for each in said if is_long and each.length > 4))
        return next(filter(None, map(able, wanted)), None)


def _lettered(piece: Piece, letter: str) -> tuple[Piece, Piece]:
    """Its name, and the sentence that explains it."""
    if not isinstance(piece, Noun):
        passed = bare(f"test {letter}").does("be", "passed")
        return passed, (passed, "if", piece)
    name = bare(f"{'lot' if piece.many else _LABELS.get(piece.kind, 'value')} {letter}")
    return name, name.does("be", piece)


def _height(line: Line) -> int:
    return max((bool(line.words) + _height(each) for each in line.under), default=0)
