"""What a card of advice may say, in the language and in the rule file's own names. `check` weeds it afterwards."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....dsl.base.english import spoken
from ....dsl.library.types import CARD, CARDS, NUMBER, PLAYER, SUIT, TRUTH, Type
from ....dsl.typed.expressions import Definition
from ....dsl.typed.program import Program
from ....dsl.typed.walk import rules_of, walk
from ...engine.model.menus import Form
from ...learning.senses.measures import Measure, Measures, sources_of

_FEW = 3  # of the file's suits, cards or tables are tried
_PARTS = ("suit", "rank")


class Pick(NamedTuple):
    """A move's word and what it is made with: as a strategy has it, and in plain words."""

    word: str
    text: str = ""
    told: str = ""

    @property
    def line(self) -> str:
        return f"{self.word} {self.text}".strip()


def values(program: Program, measures: Measures, bets: bool) -> list[str]:
    """That a condition may test. Of two that tell as much, the earlier is used."""
    named = sorted([*measures.main, *measures.own, *measures.each], key=lambda each: each.text.count("("))
    found = [text for each in named for text in _testable(_whole(each.text), each.value.type.sure)]
    found += ["max(card.rank for card in hand)", "min(card.rank for card in hand)"]
    found += [f"{end}(top(other.hand).rank for other in players - player)" for end in ("max", "min")]
    found += [f"count(hand where card.suit is {suit})" for suit in _of_type(named, SUIT)]
    for zone in sources_of(program):
        found += [f"top({zone}).{part}" for part in (*_tables(program), "rank")]
        found += [f"count(hand where card.{part} is top({zone}).{part})" for part in _PARTS]
        found += [f"{name}(top({zone}).{part})" for name, part in _by_part(program)]
    for name in _tables(program):
        found += [f"total(hand, {name})", f"min(totals(hand, {name}))", f"max(totals(hand, {name}))"]
    found += ["count(players)", "player is dealer", "player is first(players)", "pot"]
    found += [f"count({name})" for name, zone in program.zones.items() if zone.piles is None]
    return list(dict.fromkeys(found + ["to_call", "to_call / pot"] * bets))


def _whole(text: str) -> str:
    return text if re.fullmatch(r"\w+(\([^()]*(\([^()]*\)[^()]*)*\))?", text) else f"({text})"


def _testable(text: str, type: Type) -> list[str]:
    if type.kind in ("number", "truth", "rank", "category"):
        return [text]
    if type.kind in ("high", "ranked"):
        return [f"category({text})"]
    if type.kind == "ace_to_five" or type.kind == "deuce_to_seven":
        return [f"qualify({text}, {number}) is not none" for number in (6, 7, 8, 9, 10)]
    if type.kind == "list":
        return [f"min({text})", f"max({text})"] if type.item == NUMBER else [f"count({text})"]
    return [f"{text}.rank"] if type == CARD else [f"player is {text}"] if type == PLAYER else []


def _of_type(measures: Sequence[Measure], type: Type) -> list[str]:
    return [each.text for each in measures if each.value.type.sure == type and each.text.isidentifier()][:_FEW]


def _tables(program: Program) -> list[str]:
    return [name for name, table in program.tables.items() if table.type == NUMBER][:_FEW]


def _by_part(program: Program) -> list[tuple[str, str]]:
    """The file's definitions that give a number for a suit or a rank, each with which it takes."""
    named = (each for each in walk(*rules_of(program)) if isinstance(each, Definition) and each.body.type == NUMBER)
    found = [(each.name, each.parameters[0].type.kind) for each in named if len(each.parameters) == 1]
    return [each for each in dict.fromkeys(found) if each[1] in _PARTS][:_FEW]


def picks(program: Program, measures: Measures, form: Form, ranks: Sequence[str], by_pot: bool) -> list[Pick]:
    """The word alone, which leaves the rest to chance, comes first. `ranks` are the deck's, as they are written.

    Bets are sized `by_pot` only where the limits leave room for that.
    """
    kind = form.kinds[0] if len(form.kinds) == 1 else ""
    if kind == "number":
        found = _numbers(measures, form, by_pot)
    elif kind == "card":
        found = _cards(program, measures)
    elif kind == "cards":
        found = _lots(program, measures, ranks)
    elif kind in ("suit", "rank"):
        held = f"count(each card in hand where card.{kind} is {kind})"
        found = [(f"offered with highest {held}", f"the {kind} that you hold most of")]
    else:
        found = [("offered", "the first on offer"), ("reversed(offered)", "the last on offer")] if kind else []
    alone = Pick(form.word, "", "as you like" * bool(form.kinds))
    return [alone, *(Pick(form.word, text, told) for text, told in found)]


def _numbers(measures: Measures, form: Form, by_pot: bool) -> Iterator[tuple[str, str]]:
    yield from (("min(offered)", "the least"), ("max(offered)", "the most"))
    if form.word in ("bet", "raise"):
        yield from [("pot / 2", "half the pot"), ("pot", "the pot"), ("pot + 2 * to_call", "by the pot")] * by_pot
        return
    yield from ((str(number), str(number)) for number in range(1, 6))
    yield from ((name, f"your {spoken(name)}") for name in _of_type([*measures.main, *measures.own], NUMBER))


def _keys(program: Program, measures: Measures) -> Iterator[tuple[str, str]]:
    yield from ((f"card.{name}", spoken(name)) for name in _tables(program))
    ordered = [each.text for each in measures.of_card if each.value.type.is_ordered and each.value.type != TRUTH]
    yield from ((text, spoken(text.partition("(")[0])) for text in ordered[:_FEW])


def _sorts(measures: Measures) -> Iterator[tuple[str, str]]:
    """Tests of a card, each with words that follow "card" or "cards"."""
    for suit in _of_type(measures.own, SUIT):
        yield f"card.suit is {suit}", f"of the suit “{spoken(suit)}”"
        yield f"card.suit is not {suit}", f"outside the suit “{spoken(suit)}”"
    for text in [each.text for each in measures.of_card if each.value.type == TRUTH][:_FEW]:
        yield text, f"for which “{spoken(text.partition('(')[0])}” holds"
        yield f"not {text}", f"for which “{spoken(text.partition('(')[0])}” does not hold"
    for name in _of_type(measures.own, CARDS):
        yield f"card not in {name}", f"outside “{spoken(name)}”"
    yield "count(each other in hand where other.rank is card.rank) is 1", "with no other of the same rank"


def _cards(program: Program, measures: Measures) -> Iterator[tuple[str, str]]:
    keys = list(_keys(program, measures))
    for end in ("highest", "lowest"):
        yield f"offered with {end} card.rank", f"your {end} card"
        yield from ((f"offered with {end} {key}", f"the card with the {end} “{told}”") for key, told in keys)
        for test, told in _sorts(measures):
            yield f"offered where {test} with {end} card.rank", f"your {end} card {told}"
        for name, part in _by_part(program):
            told = f"your {end} card of the {part} with the {end} “{spoken(name)}”"
            yield f"offered with {end} ({name}(card.{part}), card.rank)", told
        for part in _PARTS:
            held = f"count(each other in hand where other.{part} is card.{part})"
            told = f"your {end} card of the {part} that you hold {'most' if end == 'highest' else 'least'} of"
            yield f"offered with {end} ({held}, card.rank)", told
        for key, told in (each for each in keys if "(card)" in each[0]):
            for other in _of_type(measures.own, CARD)[:1]:
                for sign, how in ((">", "more"), ("<", "less")):
                    test = f"{key} {sign} {key.replace('(card)', f'({other})')}"
                    words = f"your {end} card with {how} “{told}” than “{spoken(other)}”"
                    yield f"offered where {test} with {end} card.rank", words


def _lots(program: Program, measures: Measures, ranks: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield from (("offered", "all that you can"), ("first(offered, 0)", "no card"))
    yield from (("sorted(offered)", "your lowest cards"), ("reversed(sorted(offered))", "your highest cards"))
    for count in (1, 2, 3):
        cards = "card" if count == 1 else f"{count} cards"
        yield f"first(sorted(offered), {count})", f"your lowest {cards}"
        yield f"top(sorted(offered), {count})", f"your highest {cards}"
    bounds = list(dict.fromkeys(ranks[len(ranks) * part // 13] for part in (7, 9, 11, 12)))
    for rank in bounds:
        yield f"offered where card.rank < {rank}", f"your cards below {rank}"
        yield f"offered where card.rank >= {rank}", f"your cards from {rank} up"
    for test, told in _sorts(measures):
        yield f"offered where {test}", f"your cards {told}"
        yield f"sorted(offered where {test})", f"your lowest cards {told}"
        for rank in bounds[1:]:
            yield f"offered where {test} and card.rank < {rank}", f"your cards below {rank} {told}"
