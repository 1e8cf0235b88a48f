"""Lowers the steps that do one thing and go straight on: to cards, to chips, to players and to names."""

import ast
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, assert_never

from ....dsl.library import verbs
from ....dsl.library.types import CARD, Type
from ....dsl.typed import steps as typed
from ....dsl.typed.expressions import (
    Binding,
    Call,
    Convert,
    Expr,
    Group,
    Local,
    Operation,
    Place,
    Select,
    Use,
    VariableValue,
)
from ..model import arithmetic
from ..model.events import Confided, Told
from ..model.marks import folded, text_mark
from ..model.zones import DECK
from ..runtime import bounds, card_ops, copies, intrinsics, primitives
from ..runtime.core import Core
from ..runtime.stakes import chips
from ..subset import excluding
from .expressions import Expressions, Names
from .python_ast import Body

Action = (
    typed.Act
    | typed.Deal
    | typed.Move
    | typed.Charge
    | typed.Award
    | typed.Pay
    | typed.Let
    | typed.Assign
    | typed.Announce
)


class Actions:
    """`picked` are the slots of the choices met so far, each with the code for its chooser."""

    def __init__(self, values: Expressions) -> None:
        self._values, self._py = values, values.py
        self.picked: dict[Binding, ast.expr] = {}
        self.pointed: set[Binding] = set()  # those of them that all can see being picked by place

    def lower(self, step: Action) -> Body:
        py, values = self._py, self._values
        match step:
            case typed.Let():
                return self.store(step.binding, step.value)
            case typed.Assign():
                return self._assign(step)
            case typed.Announce() if step.to:
                return self._confiding(step, step.to)
            case typed.Announce():
                return self._announce(step)
            case typed.Deal():
                where = self._value(step.source), self._targets(step.to), step.face_up
                count = step.count and self._count(step.count)
                call = py.run(card_ops.deal, count, *where) if count else py.run(card_ops.deal_all, *where)
            case typed.Move():
                call = self._move(step)
            case typed.Act(verb="show", values=(cards, to)) if cards and to and values.storage.secrets.unseen(to):
                call = py.run(card_ops.show_secretly, self._cards(cards, step.near), self._how(cards), self._value(to))
            case typed.Act():
                pairs = zip(typed.verb_of(step).slots, step.values, strict=True)
                call = py.run(
                    primitives.VERBS[step.verb], *(each for pair in pairs for each in self._arguments(step, *pair))
                )
            case typed.Charge():
                call = py.run(chips.charge, self._amounts(step.amount, step.who), step.live, step.dead)
            case typed.Award() if step.shared:
                call = py.run(chips.award_shared, self._value(step.amount), self._value(step.who))
            case typed.Award():
                call = py.run(chips.award, self._amounts(step.amount, step.who))
            case typed.Pay():
                call = py.run(chips.pay, self._amounts(step.amount, step.payers, step.payees))
            case _:
                assert_never(step)
        return py.code("A", A=call)

    def store(self, binding: Binding, value: Expr) -> Body:
        place = self._py.expr("v[I]", I=self._values.storage.of(binding))
        return self._py.code("PLACE = A", PLACE=place, A=self._values.frozen(value, {}))

    def _value(self, expr: Expr) -> ast.expr:
        return self._values.lower(expr, {})

    def _arguments(self, step: typed.Act, slot: verbs.Slot, value: Expr | None) -> list[object]:
        if slot.kind == "cards":
            return [self._cards(value, step.near), self._how(value)] if value else [None, card_ops.FOUND]
        return [value and self._value(value)]

    def _count(self, expr: Expr) -> ast.expr:
        known = self._values.constants.of(expr)
        is_fine = isinstance(known, int) and known >= 0
        return (
            self._value(expr) if is_fine else self._py.call(arithmetic.natural, self._value(expr), "A number of cards")
        )

    def _cards(self, expr: Expr, near: Binding | None, target: ast.expr | int = -1) -> ast.expr:
        """Cards that lie somewhere, in place of any that are only named."""
        cards = self._py.group([self._value(expr)]) if expr.type.kind == "card" else self._value(expr)
        if not self._may_be_named(expr):
            return cards
        hand = self._values.zone_of("hand", self._value(Local(near.type, expr.span, near))) if near else -1
        return self._py.run(copies.located, cards, hand, target)

    def _may_be_named(self, cards: Expr) -> bool:
        return self._values.code.pack.names_cards and not _is_placed(cards)

    def _targets(self, to: Expr) -> ast.expr:
        if to.type.is_place:
            return self._py.group([self._value(to)])
        if to.type.item.kind == "pile":
            return self._value(to)
        return self._py.call(self._values.code.layout.hands, self._value(to))

    def _move(self, step: typed.Move) -> ast.expr:
        cards, to = step.cards, self._value(step.to)
        if step.under:
            return self._py.run(card_ops.move_under, self._cards(cards, step.near), to, step.face_up, self._how(cards))
        if isinstance(cards, Convert) and cards.to == "cards":
            return self._py.run(card_ops.move_zone, self._value(cards.value), to, step.face_up)
        chooser = self.picked.get(cards.binding) if isinstance(cards, Local) else None
        likely = self._values.zone_of("hand", chooser) if chooser else self._likely_zone(cards)
        if self._may_be_named(cards) and self._values.code.pack.names_copies:
            found = self._cards(cards, step.near, self._value(step.to))
            return self._py.run(card_ops.move_cards, found, likely, to, step.face_up, self._how(cards))
        move = card_ops.move_card if cards.type.kind == "card" else card_ops.move_cards
        return self._py.run(move, self._value(cards), likely, to, step.face_up, self._how(cards))

    def _likely_zone(self, cards: Expr) -> ast.expr | int:
        """Where to look for the cards first."""
        match cards:
            case Select(source=source) | Call(name="first" | "top" | "item", arguments=(source, *_)):
                return self._likely_zone(source)
            case Convert(to="cards", value=Place(owner=None | Local()) as zone) if zone.type.is_place:
                return self._value(zone)
            case _:
                return DECK

    def _how(self, cards: Expr) -> int:
        if isinstance(cards, Local) and cards.binding in self.picked:
            return card_ops.POINTED if cards.binding in self.pointed else card_ops.PICKED
        return card_ops.PLACED if _is_placed(cards) else card_ops.FOUND

    def _amounts(self, amount: Expr, *parties: Select | None) -> ast.expr:
        """For each player, or each pair: the seats and the amount, all fixed before any chip moves."""
        py, locals_ = self._py, [self._py.name("x") for _ in parties]
        names: Names = {who.item: local for who, local in zip(parties, locals_, strict=True) if who}
        loops = [
            (local, self._value(who) if who else py.node((None,)), list[ast.expr]())
            for who, local in zip(parties, locals_, strict=True)
        ]
        return py.comprehension(py.group([*locals_, self._values.lower(amount, names)]), list(loops))

    def _assign(self, step: typed.Assign) -> Body:
        py, target = self._py, step.target
        variable, whose = target.variable, target.owner and py.expr("whose")
        place = self._values.slot_of(variable, whose)
        new = self._values.frozen(step.value, {})
        if target.type.kind == "list" and step.verb != "set":
            by_identity = target.type.item.kind in ("card", "player", "pile")
            old = py.call(intrinsics.sure, place)
            pack = self._values.code.pack
            if pack.names_copies and target.type.item == CARD:
                new = py.call(copies.joined if step.verb == "add" else copies.without, pack, old, new)
            elif step.verb == "add":
                new = py.call(intrinsics.joined, old, new, by_identity)
            else:
                new = py.call(excluding, old, new)
            new = py.run(intrinsics.spent, py.expr("tuple(A)", A=new), 1)
        elif step.verb != "set":
            old = py.call(intrinsics.sure, place) if target.type.maybe else place
            new = py.call(arithmetic.bounded, py.expr("A + B" if step.verb == "add" else "A - B", A=old, B=new))
        # The write may change who the owner would be, so that is settled first.
        owning = py.code("whose = A", A=self._value(target.owner)) if target.owner else []
        if not any(each.name == variable.name and not each.private for each in self._values.code.program.display):
            return owning + py.code("PLACE = A", PLACE=place, A=new)
        tell = self._telling(variable.name, target.owner, target, step.verb != "set" and target.type.kind == "number")
        template = "old = PLACE\nPLACE = told = A\nif old != told: TELL"
        return owning + py.code(template, PLACE=place, A=new, TELL=tell)

    def _announce(self, step: typed.Announce) -> Body:
        """All is worked out even if nobody listens, so that neither a fault nor the work depends on that."""
        return self._py.code(
            "whose = OWNER\ntold = VALUE\nTELL",
            OWNER=step.owner and self._value(step.owner),
            VALUE=self._value(step.value),
            TELL=self._telling(step.name, step.owner, step.value),
        )

    def _telling(self, name: str, owner: Expr | None, value: Expr, is_counted: bool = False) -> Body:
        """Tells of what the code before it has put in `told` and `whose`, and of a number that `is_counted`, `old`."""
        is_pile = owner is not None and owner.type.kind == "pile"
        of_team = isinstance(value, VariableValue) and value.variable.owner == "team"
        notation, named, mark = self._values.code.notation, text_mark(name), self._values.code.marker(value.type)

        def event(whose: int | None, told: Any, text: str, by: str) -> Told:
            seat, zone = (None, whose) if is_pile else (whose, None)
            return Told(name, seat, zone, text, of_team, folded(named, mark(told)), is_rank, by)

        def worded(whose: int | None, told: Any, old: Any) -> Told:
            by = "" if old is None else notation.text(value.type, told - old)
            return event(whose, told, notation.text(value.type, told), by)

        # A count, as of tricks, is told over and over in the same words.
        found = lru_cache(maxsize=256)(worded) if value.type.kind == "number" else worded

        def tell(core: Core, whose: int | None, told: Any, old: Any) -> None:
            core.tell(event(whose, told, "", "") if core.history is None else found(whose, told, old))

        py, is_rank = self._py, value.type.kind == "rank"
        entries = py.call(bounds.entries_for, py.expr("told")) if value.type.items else 1
        template = "RECORD(core, ENTRIES)\nif core.ear is not None: TELL(core, WHOSE, told, OLD)"
        whose, old = owner and py.expr("whose"), py.expr("old") if is_counted else None
        return py.code(template, RECORD=bounds.record, ENTRIES=entries, TELL=tell, WHOSE=whose, OLD=old)

    def _confiding(self, step: typed.Announce, to: Expr) -> Body:
        arguments = step.value.arguments if isinstance(step.value, Use) else ()
        pile = step.value.owner if isinstance(step.value, VariableValue) and not step.owner else None
        notation, secret = self._values.code.notation, self._values.storage.secrets.unseen(to) is not None
        types = Type("tuple", (Type("tuple", tuple(each.type for each in arguments)), step.value.type))
        name, named, mark = step.name, text_mark(step.name), self._values.code.marker(types)

        def tell(core: Core, seats: Sequence[int], whose: int | None, given: Sequence[object], told: object) -> None:
            seat, zone = (None, whose) if pile else (whose, None)
            both = folded(named, mark((given, told)))
            if core.history is None:
                core.tell(Confided(name, tuple(seats), secret, seat, zone, mark=both))
                return
            words = tuple(notation.text(each.type, value) for each, value in zip(arguments, given, strict=True))
            core.tell(
                Confided(name, tuple(seats), secret, seat, zone, words, notation.text(step.value.type, told), both)
            )

        owner, given = step.owner or pile, self._py.group([self._value(each) for each in arguments])
        template = "told = (TO, WHOSE, GIVEN, VALUE)\nRECORD\nif core.ear is not None: TELL(core, *told)"
        whose, value = owner and self._value(owner), self._value(step.value)
        record = self._py.run(bounds.record, self._py.call(bounds.entries_for, self._py.expr("told")))
        return self._py.code(
            template, RECORD=record, TO=self._value(to), WHOSE=whose, GIVEN=given, VALUE=value, TELL=tell
        )


def _is_placed(cards: Expr, depth: int = 0) -> bool:
    """Whether the cards are picked by where they lie, not by what they are."""
    match cards:
        case Convert(to="cards"):
            return True
        case Call(name="first" | "top" | "item", arguments=(source, *_)):
            return _is_placed(source, depth)
        case Use():
            return depth < 5 and _is_placed(cards.definition.body, depth + 1)
        case Group(items=parts) | Operation(operator="join" | "without", operands=parts):
            return all(_is_placed(part, depth) for part in parts)
        case _:
            return False
