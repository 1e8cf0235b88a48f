"""Reads the examples of the game's own file."""

import re
from fractions import Fraction

from ...base.cards import TRUTHS, Number, moves_in, read_number
from ...base.source import Span
from ...library.types import TRUTH, UNKNOWN
from ...reader.nodes import Node, Scalar
from ...syntax.lexer import plain_name
from ...syntax.number_slips import refuse_foreign_number
from ...syntax.parser import parse
from ...syntax.rule_file import words
from ...syntax.schema import entries, fields, lines
from ...typed.constants import VARIES
from ...typed.expressions import Value
from ...typed.options import read_value
from ...typed.program import Example, ExampleMove, Win
from ..context import Context, Scope
from ..strategies import declarations
from ..values import wanted

_MOVE = re.compile(r"(?:([0-9]{1,3})\s+)?(not\s+)?(\S.*)", re.IGNORECASE | re.DOTALL)
_NAME = re.compile(r"(?:(?:seat ?)?([0-9]{1,3})[. ])?(.*)")
_SHOWDOWN_ONLY = ("given", "paid", "awards")
_GAME_ONLY = ("deck", "moves", "stacks", "payoffs", "to act", "ends")


def examples(context: Context, fewest: int, win: Win | None) -> tuple[Example, ...]:
    return tuple(_Reader(context, title, node, win).example(fewest) for title, node in context.rules.examples)


class _Reader:
    def __init__(self, context: Context, title: Scalar, node: Node, win: Win | None) -> None:
        self.context, self.title, self.win = context, title, win
        self.keys = {name: key for name, (key, _) in fields(node).items()}
        self.nodes = {name: value for name, (_, value) in fields(node).items()}

    def example(self, fewest: int) -> Example:
        is_showdown = "pot" in self.nodes
        for name in _GAME_ONLY if is_showdown else _SHOWDOWN_ONLY:
            if name in self.keys and self.context.rules.whole:
                self.context.fail("example/game" if is_showdown else "example/showdown", self.keys[name].span, key=name)
        moves = tuple(self._move(line) for line in self._moves())
        checks = {"awards", "payoffs", "to act", "expect"} & set(self.nodes)
        ends = self._ends()
        if not checks and not ends and not any(move.refused for move in moves) and self.context.rules.whole:
            self.context.fail("example/expects", self.title.span)
        hands = [self._hand(line, is_showdown) for line in lines(self.nodes.get("hands"))]
        stacks, payoffs = self._wholes("stacks"), self._numbers("payoffs")
        players = self._wholes("players") or (len(payoffs or stacks or ()) or max(len(hands), fewest),)
        pot = self._wholes("pot")
        expect = (parse(line, "value", self.context.report) for line in lines(self.nodes.get("expect")))
        return Example(
            title=self.title.text,
            players=players[0],
            options=self._options(),
            stacks=stacks,
            decks=tuple(self._cards(words(line)) for line in lines(self.nodes.get("deck"))),
            hands=tuple(cards for cards, _ in hands),
            table={name: self._cards(words(node)) for name, node in self._named("table", list(self.context.zones))},
            moves=moves,
            declared=tuple(word for _, word in hands),
            given={
                name: line.text
                for name, node in self._named("given", list(self.context.variables))
                for line in lines(node)
            },
            pot=pot[0] if pot else 0 if is_showdown else None,
            paid=self._wholes("paid"),
            awards=self._numbers("awards"),
            payoffs=payoffs,
            to_act=self._wholes("to act"),
            expect=tuple(wanted(self.context, line, Scope(), TRUTH, "What an example expects") for line in expect),
            span=self.title.span,
            ends=ends,
        )

    def _ends(self) -> bool:
        for line in lines(self.nodes.get("ends")):
            if line.text.lower() not in TRUTHS:
                self.context.report.unknown("setting", line.span, line.text, ("yes", "no"), name="ends")
            return TRUTHS.get(line.text.lower(), True)
        return False

    def _moves(self) -> list[Scalar]:
        """Commas and line breaks part moves too, so that a line can hold a round."""
        parts = ((line, found) for line in lines(self.nodes.get("moves")) for found in moves_in(line.text))
        return [Scalar(found[0].strip(), line.part(*found.span())) for line, found in parts]

    def _move(self, line: Scalar) -> ExampleMove:
        match = _MOVE.fullmatch(line.text)
        seat, refused, text = match.groups() if match else (None, None, line.text)
        return ExampleMove(None if seat is None else int(seat), text, bool(refused), line.span)

    def _hand(self, line: Scalar, is_showdown: bool) -> tuple[tuple[str, ...], str | None]:
        found = [word for word in words(line) if word.text.lower() not in ("any", "none")]
        known = ["folded", *(declarations(self.win) if self.win and self.win.declare else ())]
        if is_showdown and found and plain_name(found[-1].text) in known:
            return self._cards(found[:-1]), plain_name(found[-1].text)
        if is_showdown and found and len(found[-1].text) > 2 and not self.context.cards.card(found[-1].text):
            self.context.report.unknown("example/declaration", found[-1].span, found[-1].text, known)
            found.pop()
        return self._cards(found), None

    def _cards(self, found: list[Scalar]) -> tuple[str, ...]:
        for word in found:
            if not self.context.cards.card(word.text):
                self.context.fail("example/card", word.span, word=word.text, some=self.context.cards.samples)
        return tuple(card for word in found if (card := self.context.cards.card(word.text)))

    def _numbers(self, key: str) -> tuple[Number, ...] | None:
        if key not in self.nodes:
            return None
        return tuple(self._number(word.text, word.span) for word in words(self.nodes[key]))

    def _number(self, text: str, span: Span) -> Number:
        number = read_number(text)
        if number is None and not refuse_foreign_number(Scalar(text, span), self.context.report):
            self.context.fail("example/number", span, word=text)
        return number or 0

    def _wholes(self, key: str) -> tuple[int, ...] | None:
        numbers = self._numbers(key)
        if numbers and any(isinstance(number, Fraction) or number < 0 for number in numbers):
            self.context.fail("example/whole", self.nodes[key].span, key=key)
        return None if numbers is None else tuple(map(int, numbers))

    def _named(self, key: str, known: list[str]) -> list[tuple[tuple[str, int | None], Node]]:
        found: list[tuple[tuple[str, int | None], Node]] = []
        for line, node in entries(self.nodes.get(key)):
            match = _NAME.fullmatch(plain_name(line.text))
            seat, name = match.groups() if match else (None, line.text)
            if name in known:
                found.append(((name, None if seat is None else int(seat)), node))
            elif self.context.rules.whole:
                self.context.report.unknown("unknown-name", line.span, name, known)
        return found

    def _options(self) -> dict[str, Value]:
        found: dict[str, Value] = {}
        for (name, _), node in self._named("options", list(self.context.options)):
            type = self.context.options[name]
            for line in lines(node) if type != UNKNOWN else ():
                if (value := read_value(line.text, type, self.context.cards)) is not VARIES:
                    found[name] = value
                elif type.kind != "number" or not refuse_foreign_number(line, self.context.report):
                    self.context.fail("option/value", line.span, name=name, found=line.text, allowed=str(type))
        return found
