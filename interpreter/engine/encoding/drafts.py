"""A move that is made one action at a time. Every move has one way to it, and no way leads nowhere.

The ways are a tree that is worked out only as far as it is followed, so a huge choice is never listed.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby
from numbers import Integral
from typing import TYPE_CHECKING, Any

from ....dsl.base.english import listed
from ..errors import IllegalMove
from ..model.menus import SEVERAL, SHORT, Branches, Form, Menu, Product, Subsets
from ..model.offers import with_unsure
from ..model.sieve import Row, Sieve
from ..text.moves import Move
from ..text.notation import slot_values
from .actions import SPELT, Actions

if TYPE_CHECKING:
    from numpy import int8
    from numpy.typing import NDArray

_TRIES = 300  # lots that are tried to find a legal one that starts in a certain way

# A fork gives each action that may come next, with the fork after it or else the finished move.
Fork = Callable[[], Iterator[tuple[int, "Fork | Move"]]]


class Draft:
    """Made by `State.draft`. It has the actions `taken` so far, and the `move` once they make one. It never changes."""

    def __init__(
        self, actions: Actions, ways: Sequence[Fork | Move], taken: tuple[int, ...] = (), depth: int = 0
    ) -> None:
        self._actions, self.taken, self._depth = actions, taken, depth
        self._next = _forked(ways, actions.done)
        # Where nothing can be added, `done` goes without saying.
        while len(self._next) == 1 and actions.done in self._next and not all(isinstance(way, Move) for way in ways):
            ways, self._depth = self._next[actions.done], self._depth + 1
            self._next = _forked(ways, actions.done)
        self.move: Move | None = None
        if ways and isinstance(ways[0], Move) and len(self._next) == 1:
            self.move, self._next = ways[0], {}

    @cached_property
    def legal(self) -> list[int]:
        """The actions that may come next, lowest first."""
        return sorted(self._next)

    @property
    def mask(self) -> "NDArray[int8]":
        import numpy as np

        mask = np.zeros(len(self._actions.names), np.int8)
        mask[self.legal] = 1
        return mask

    def then(self, action: int) -> "Draft":
        """Raises IllegalMove."""
        if not isinstance(action, Integral) or int(action) not in self._next:
            raise self._refusal(action)
        return Draft(self._actions, self._next[int(action)], (*self.taken, int(action)), self._depth + 1)

    def way_to(self, move: Move) -> tuple[int, ...]:
        """The actions that make a legal move, from a draft with none taken."""
        draft, way = self, self._actions.of_move(move.form, move.value)
        while draft.move is None:
            draft = draft.then(way[min(draft._depth, len(way) - 1)])
        return draft.taken

    def _refusal(self, action: object) -> IllegalMove:
        names = self._actions.names
        if not isinstance(action, Integral) or not 0 <= int(action) < len(names):
            return IllegalMove(f"There is no action {action!r}: the actions are 0 to {len(names) - 1}.")
        legal = [f"{each} (`{names[each]}`)" for each in self.legal]
        can = f"Take {'one such as ' * (len(legal) > 6)}{listed(legal[:6], quote='')}." if legal else "No action is."
        return IllegalMove(f"Action {action} (`{names[int(action)]}`) is not legal now. {can}")


def draft(actions: Actions, menu: Menu) -> Draft:
    return Draft(actions, [fork for form, values in with_unsure(menu) for fork in _Ways(actions, form).to(values)])


def _forked(ways: Sequence[Fork | Move], done: int) -> dict[int, list[Fork | Move]]:
    found: dict[int, list[Fork | Move]] = {}
    for way in ways:
        for action, after in [(done, way)] if isinstance(way, Move) else way():
            found.setdefault(action, []).append(after)
    return found


def _along(actions: Sequence[int], end: Fork | Move) -> Iterator[tuple[int, Fork | Move]]:
    yield actions[0], partial(_along, actions[1:], end) if actions[1:] else end


class _Ways:
    """To the moves of one choice. `sources` have what each blank may be, and `filled` what the first few are."""

    def __init__(self, actions: Actions, form: Form) -> None:
        self._actions, self._form = actions, form

    def to(self, values: Any) -> list[Fork]:
        if isinstance(values, Sieve):
            if (all_of_them := values.up_to(SHORT)) is not None:
                return self.to(all_of_them)
            # The search may miss a rare lot, so the one that is known to be legal has a way of its own.
            return [*self.to([values[0]] if values else []), *(self._sifted(values, row) for row in values.rows)]
        if isinstance(values, Branches):
            return [fork for row in values.rows for fork in self.to(row)]
        if isinstance(values, Product):
            return [partial(self._blank, values.slots, ())]
        if len(self._form.kinds) == 1:
            return [partial(self._blank, (values,), ())]
        return [partial(self._blank, [(each,) for each in slot_values(self._form, value)], ()) for value in values]

    def _blank(self, sources: Sequence[Any], filled: tuple[Any, ...]) -> Iterator[tuple[int, Fork | Move]]:
        form, index = self._form, len(filled)
        if index == len(sources):
            value = filled if index > 1 else filled[0] if filled else None
            yield self._actions.end(form, index == 0), Move(form, value, self._actions.notation)
            return

        def after(value: Any) -> Fork:
            return partial(self._blank, sources, (*filled, value))

        source = sources[index]
        if isinstance(source, _Lots):
            yield from source.fork((), 0, after)
        elif isinstance(source, Subsets):
            yield from _Lots(self._actions, form, index, source).fork((), 0, after)
        elif isinstance(source, range) and form.kinds[index] == "number":
            yield from self._number(source, index, after)
        else:
            for value in source:
                yield from _along(self._actions.of_blank(form, index, value), after(value))

    def _sifted(self, sieve: Sieve, row: Row) -> Fork:
        lots = _SiftedLots(self._actions, self._form, sieve, row)
        sources = [*((each,) for each in row.before), lots, *((each,) for each in row.after)]
        start: Fork = partial(self._blank, sources, ())
        return start if not row.before or any(lots.fork((), 0, lambda _: start)) else lambda: iter(())

    def _number(self, source: range, index: int, after: Callable[[int], Fork]) -> Iterator[tuple[int, Fork]]:
        numbers = self._actions.blanks[self._form.word, index]
        own = sorted(int(text) for text in numbers if text.lstrip("-").isdecimal() and int(text) in source)
        for number in own:
            yield numbers[str(number)], after(number)
        gaps = zip([source.start, *(number + 1 for number in own)], [*own, source.stop], strict=True)
        if spans := [range(low, high) for low, high in gaps if low < high]:
            yield numbers[SPELT], partial(self._signs, spans, "", after)

    def _signs(self, spans: list[range], start: str, after: Callable[[int], Fork]) -> Iterator[tuple[int, Fork]]:
        if start.strip("-") and any(int(start) in span for span in spans):
            yield self._actions.done, after(int(start))
        for sign in "0123456789" if start else "0123456789-":
            if any(_starts_so(span, start + sign) for span in spans):
                yield self._actions.signs[sign], partial(self._signs, spans, start + sign, after)


def _starts_so(span: range, start: str) -> bool:
    """Whether any of the numbers is written with these signs first."""
    if start[0] == "-":
        sizes = range(max(1 - span.stop, 1), 1 - span.start)
        return bool(sizes) and (start == "-" or _starts_so(sizes, start[1:]))
    if start[0] == "0":
        return start == "0" and 0 in span
    low, high = int(start), int(start) + 1
    while high <= span.start:
        low, high = low * 10, high * 10
    return low < span.stop


class _Lots:
    """Several cards, which are taken in the order of their actions."""

    def __init__(self, actions: Actions, form: Form, index: int, lots: Subsets) -> None:
        self._actions, self._form, self._index, self._lots = actions, form, index, lots
        numbers, kind = actions.blanks[form.word, index], SEVERAL[form.kinds[index]]
        pairs = [(numbers[actions.notation.word(kind, card)], card) for card in lots.cards]
        self._cards = sorted(pairs, key=lambda pair: pair[0])

    def fork(self, taken: tuple[int, ...], start: int, after: Callable[[Any], Fork]) -> Iterator[tuple[int, Fork]]:
        """Only the cards from `start` on may still be taken."""
        if self._is_move(taken):
            yield self._actions.end(self._form, not (self._index or taken)), after(self._lots.like(taken))
        for at in self._additions(taken, start):
            action, card = self._cards[at]
            if self._leads_on((*taken, card), at + 1):
                yield action, partial(self.fork, (*taken, card), at + 1, after)

    def _additions(self, taken: tuple[int, ...], start: int) -> list[int]:
        """Of cards that print alike, the first."""
        if len(taken) >= self._lots.most:
            return []
        places = range(start, len(self._cards) - max(self._lots.least - len(taken) - 1, 0))
        return [next(alike) for _, alike in groupby(places, lambda at: self._cards[at][0])]

    def _is_move(self, taken: tuple[int, ...]) -> bool:
        return len(taken) >= self._lots.least

    def _leads_on(self, taken: tuple[int, ...], start: int) -> bool:
        return True


class _SiftedLots(_Lots):
    """A card is offered if a search finds a legal lot with it. From there on, the same search finds that lot sooner."""

    def __init__(self, actions: Actions, form: Form, sieve: Sieve, row: Row) -> None:
        super().__init__(actions, form, len(row.before), row.lots)
        self._sieve, self._row = sieve, row

    def _is_move(self, taken: tuple[int, ...]) -> bool:
        return super()._is_move(taken) and self._row.value(self._lots.like(taken)) in self._sieve

    def _leads_on(self, taken: tuple[int, ...], start: int) -> bool:
        waiting = [(taken, start)]
        for _ in range(_TRIES):
            if not waiting:
                break
            cards, start = waiting.pop()
            if self._sieve.may_grow(self._row.value(cards)):
                if self._is_move(cards):
                    return True
                waiting += [((*cards, self._cards[at][1]), at + 1) for at in reversed(self._additions(cards, start))]
        return False
