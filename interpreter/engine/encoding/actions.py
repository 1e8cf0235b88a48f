"""Gives every part that a move can have a number, its action, which is the same in every state of a game.

Most moves are one part: the word with what fills its first blank. Each further blank is a part, and so is each of
several cards. A number that has no action of its own is spelt, sign by sign. `done` ends cards, signs and moves.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from ....dsl.base.cards import write_number
from ....dsl.base.english import nth
from ....dsl.library.types import CARDS
from ....dsl.typed.expressions import Group
from ....dsl.typed.steps import Bet, Charge, Slot
from ..model.menus import BETTING_FORMS, SEVERAL, Form
from ..text.notation import slot_values
from .vocabulary import Vocabulary

SPELT, DONE = "...", ""  # No value is written as either.
_SIGNS = "0123456789-./"
_LISTED = 100  # numbers that have actions of their own, where the rules set no close bounds
_CLOSE = 1000


class Actions:
    """`names` say what each action is. `blanks[word, index]` has those of one blank, by the text that fills it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self.notation = vocabulary, vocabulary.code.notation
        self._texts: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        self._note_bets()
        for choice in vocabulary.choices:
            for index, slot in enumerate(choice.slots):
                self._texts[choice.word, index] += self._fillings(slot, index)
        forms = vocabulary.code.forms[len(BETTING_FORMS) :]
        for form in forms:
            self._texts[form.word, 0] += [] if form.kinds else [DONE]
        names: list[str] = []
        self.blanks: dict[tuple[str, int], dict[str, int]] = {}
        for (word, index), texts in self._texts.items():
            self.blanks[word, index] = {text: at for at, text in enumerate(dict.fromkeys(texts), len(names))}
            names += [" ".join([word, *"_" * index, text]).strip() for text in self.blanks[word, index]]
        spells = any(SPELT in texts for texts in self._texts.values())
        self.signs = {sign: at for at, sign in enumerate(_SIGNS * spells, len(names))}
        names += [SPELT + sign for sign in self.signs]
        self.done = len(names)
        self.names = (*names, "done") if spells or _can_go_on(vocabulary.code.forms) else tuple(names)
        self.come_in_parts = len(self.names) > self.done or any(index for _, index in self.blanks)

    def end(self, form: Form, is_first: bool) -> int:
        """As the first part of a move, `done` has to name its word."""
        return self.blanks[form.word, 0][DONE] if is_first else self.done

    def of_blank(self, form: Form, index: int, value: Any) -> list[int]:
        kind, numbers = form.kinds[index], self.blanks[form.word, index]
        if kind in SEVERAL:
            cards = sorted([numbers[self.notation.word(SEVERAL[kind], card)] for card in value])
            return [*cards, self.end(form, not (index or cards))]
        text = self.notation.word(kind, value)
        return [numbers[text]] if text in numbers else [numbers[SPELT], *map(self.signs.__getitem__, text), self.done]

    def of_move(self, form: Form, value: Any) -> list[int]:
        """With every `done`, even those that go without saying."""
        blanks = (self.of_blank(form, *each) for each in enumerate(slot_values(form, value)))
        return [*(action for blank in blanks for action in blank), self.end(form, not form.kinds)]

    def _note_bets(self) -> None:
        nodes, number = self._vocabulary.nodes, self._vocabulary.constants.number
        rounds = [self._vocabulary.code.program.betting[node.round] for node in nodes if isinstance(node, Bet)]
        is_posted = any(isinstance(node, Charge) and node.live for node in nodes)
        for limits in rounds:
            most, raises, bring_in = (
                each and number(each.value) for each in (limits.most, limits.raises, limits.bring_in)
            )
            if limits.bring_in and (bring_in is None or most is None or bring_in > most):
                most = None
            # Each player may go all in for less than a raise, which does not count as one.
            steps = None if raises is None or is_posted else max(raises, 0) + 1 + self._vocabulary.players
            for word in ("check", "call", "fold"):
                self._texts[word, 0].append(DONE)
            self._texts["bet", 0] += _numbers(1, most)
            self._texts["raise", 0] += _numbers(2, most and steps and most * steps)

    def _fillings(self, slot: Slot, index: int) -> list[str]:
        vocabulary, type = self._vocabulary, slot.binding.type
        least, most = vocabulary.constants.number(slot.least), vocabulary.constants.number(slot.most)
        if type == CARDS or slot.by_place:
            places = [nth(place + 1) for place in range(vocabulary.code.pack.size)]
            may_be_empty = type == CARDS and index == 0 and (least or 0) <= 0
            return [*[DONE] * may_be_empty, *(places if slot.by_place else vocabulary.words(CARDS.item))]
        if type.kind != "number":
            return list(vocabulary.words(type))
        listed = (
            [vocabulary.constants.number(item) for item in slot.source.items] if isinstance(slot.source, Group) else []
        )
        known = [write_number(number) for number in listed if number is not None]
        return known if known and len(known) == len(listed) else [*_numbers(least, most), *["none"] * type.maybe]


def _numbers(least: Any, most: Any) -> list[str]:
    low = 0 if least is None else int(least // 1)
    if least is not None and most is not None and most - low < _CLOSE:
        return list(map(str, range(low, int(most // 1) + 1)))
    low = 0 if low < -_LISTED // 2 else low
    return [*map(str, range(low, low + _LISTED)), SPELT]


def _can_go_on(forms: Iterable[Form]) -> bool:
    """Whether a player may ever have to say that a move is done."""
    kinds: defaultdict[str, set[Sequence[str]]] = defaultdict(set)
    for form in forms:
        kinds[form.word] |= {form.kinds} if form.kinds else set()
    several = any(kind in SEVERAL for each in kinds.values() for row in each for kind in row)
    return several or any(len({len(row) for row in each}) > 1 for each in kinds.values())
