"""Turns the nodes of the IR into Python expressions over `core`, `v` and `z`. Each loop becomes a function."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, assert_never

from ....dsl.base import limits
from ....dsl.library.builtins import MELDS
from ....dsl.library.types import NONE, Type
from ....dsl.library.words import CATEGORIES
from ....dsl.typed.constants import Constants
from ....dsl.typed.deck import card_values, keys_of
from ....dsl.typed.expressions import (
    Best,
    Binding,
    Call,
    CardValue,
    Cases,
    Chose,
    Constant,
    Convert,
    Definition,
    Expr,
    Group,
    Local,
    Operation,
    OptionValue,
    Over,
    Place,
    Select,
    Use,
    Value,
    Variable,
    VariableValue,
)
from ..runtime import intrinsics, seats
from ..runtime.executable import Code
from ..runtime.totals import Totals
from .builtin_calls import lower_call, lower_meld
from .frame import Storage
from .fuel import Costs
from .ir import Loop, Node, Passes, arguments_of
from .operator_calls import lower_operation
from .python_ast import Body, Emitter
from .rankings import Rankings

Names = Mapping[Binding, ast.expr]  # the code for each name that is not kept in `v`

# By what a loop gives: what is found at first, what is done with each item's value, and the result.
_LOOPS = {
    "list": ("[]", "found.append(VALUE)", "found"),
    "count": ("0", "VALUE\nfound += 1", "found"),
    "any": ("False", "if VALUE: found = True", "found"),
    "all": ("True", "if not VALUE: found = False", "found"),
    "best": ("[]", "found.append(VALUE)", "BEST(items, found, HIGHEST)"),
    "first best": ("[]", "found.append(VALUE)", "(FIRST(items, found, HIGHEST),)"),
}


class Expressions:
    def __init__(self, code: Code, py: Emitter, storage: Storage) -> None:
        self.code, self.py, self.storage = code, py, storage
        self.constants, self.costs = Constants(code.program.settings), Costs(code.pack.size)
        self._passes = Passes(self.constants, self.costs)
        self.free = self._passes.free
        self._rankings = Rankings(py, code.pack, self.costs, self.function)
        self._definitions: dict[Definition, ast.Name] = {}
        self._tables: dict[tuple[str, str], list[list[Any]]] = {}
        self._totals: dict[str, Totals] = {}  # one for a table, since machine code is made anew for each

    def lower(self, expr: Expr, names: Names) -> ast.expr:
        return self._code(self._passes.run(expr), names)

    def frozen(self, expr: Expr, names: Names) -> ast.expr:
        """To be kept: a list that no later step can change."""
        return self._frozen(self._passes.run(expr), names)

    def function(self, expr: Expr, *parameters: Binding | None) -> ast.Name:
        """Defines a function that gives the expression's value. A parameter that is None goes unused."""
        name, locals_ = self.py.name("f"), [self.py.name("a") for _ in parameters]
        names = {each: local for each, local in zip(parameters, locals_, strict=True) if each}
        with self.py.at(expr.span):
            self.py.define(name, locals_, self.py.code("return A", A=self.frozen(expr, names)))
        return name

    def constant(self, type: Type, value: Value) -> Any:
        pack = self.code.pack
        if not isinstance(value, str):
            return value
        if type.kind == "card":
            return pack.named[value]
        if type.ranking:
            return self.code.program.rankings[type.ranking].names.index(value)
        lookups = {"rank": pack.rank_names, "suit": pack.suit_names, "category": CATEGORIES}
        return lookups[type.kind].index(value) if type.kind in lookups else value

    def slot_of(self, variable: Variable, owner: ast.expr | None) -> ast.expr:
        first = self.storage.of(variable)
        if owner is None:
            return self.py.expr("v[I]", I=first)
        template = "v[I + A % TEAMS]" if variable.owner == "team" else "v[I + A]"
        return self.py.expr(template, I=first, A=owner, TEAMS=self.code.program.teams)

    def zone_of(self, name: str, seat: ast.expr) -> ast.expr:
        layout, zone = self.code.layout, self.code.program.zones[name]
        if zone.per_team:
            teams, piles = self.code.program.teams, zone.piles or 1
            return self.py.expr("FIRST + A % TEAMS * STEP", FIRST=layout.first[name], A=seat, TEAMS=teams, STEP=piles)
        template = "FIRST + A" if layout.per_seat == 1 else "FIRST + A * STEP"
        return self.py.expr(template, FIRST=layout.first[name], A=seat, STEP=layout.per_seat)

    def items(self, select: Select, names: Names) -> ast.expr:
        """What a selection goes through, in order, before its test."""
        source = self.lower(select.source, names)
        if select.start is None:
            return source
        return self.py.call(seats.clockwise, self.py.as_tuple(source), self.lower(select.start, names))

    def paying(self, cost: int | ast.expr) -> Body:
        template = "core.fuel -= COST\nif core.fuel < 0: FAIL(KEY)"
        return self.py.code(template, COST=cost, FAIL=intrinsics.fail, KEY="endless/work")

    def _frozen(self, node: Node, names: Names) -> ast.expr:
        value = self._code(node, names)
        # What is kept in `v` is frozen already, but a definition may have been given a zone's own list.
        is_kept = isinstance(node, VariableValue | Constant) or (isinstance(node, Local) and node.binding not in names)
        if node.type.kind != "list" or is_kept:
            return value
        return self.py.call(intrinsics.frozen, value) if node.type.maybe else self.py.as_tuple(value)

    def _code(self, node: Node, names: Names) -> ast.expr:
        if isinstance(node, Constant):
            return self.py.node(self.constant(node.type, node.value))
        with self.py.at(node.span):
            return self._worked_out(node, names)

    def _worked_out(self, node: Node, names: Names) -> ast.expr:
        py = self.py
        match node:
            case Constant() | OptionValue() | Select() | Best() | Over():
                raise AssertionError("the passes leave none of these")
            case Local():
                return names.get(node.binding) or self._stored(node, py.expr("v[I]", I=self.storage.of(node.binding)))
            case VariableValue():
                return self._stored(node, self.slot_of(node.variable, node.owner and self._code(node.owner, names)))
            case Place():
                first = self.code.layout.first[node.zone.name]
                number = self.zone_of(node.zone.name, self._code(node.owner, names)) if node.owner else py.node(first)
                return number if node.zone.piles is None else py.call(intrinsics.piles, number, node.zone.piles)
            case Use():
                return py.invoke(self._defined(node), *(self._code(each, names) for _, each in arguments_of(node)))
            case Call():
                return self._call(node, names)
            case Operation(operator="otherwise", operands=(one, other)) if one.type.kind != "list":
                given = py.name("a")

                def fallback(inner: Names) -> Body:
                    return py.code("return B if A is None else A", A=given, B=self._code(other, inner))

                return self._apart(other, names, {given: self._code(one, names)}, fallback)
            case Operation():
                return lower_operation(py, self.code.pack, node, [self._code(each, names) for each in node.operands])
            case CardValue():
                return self._card_value(node, self._code(node.of, names))
            case Chose():
                return self._chose(node, names)
            case Loop():
                return self._loop(node, names)
            case Cases():
                tests = [(self._code(test, names), self._code(value, names)) for test, value in node.cases]
                found = self._code(node.otherwise, names)
                for test, value in reversed(tests):
                    found = py.expr("A if TEST else B", TEST=test, A=value, B=found)
                return found
            case Group():
                return py.group([self._frozen(item, names) for item in node.items])
            case Convert():
                value = self._code(node.value, names)
                if node.to == "rank":
                    return py.call(intrinsics.as_rank, self.code.pack, value)
                return py.expr("z[A]", A=value) if node.to == "cards" else py.call(intrinsics.sure, value)
            case _:
                assert_never(node)

    def _call(self, call: Call, names: Names) -> ast.expr:
        py, given = self.py, [self._code(each, names) for each in call.arguments]
        match call:
            case Call(name="total", arguments=(_, Constant(value=str(table)))) if self._is_whole(table):
                return py.call(
                    intrinsics.total, tuple(each[0] if each else 0 for each in self._table(table, "card")), given[0]
                )
            case Call(name="total" | "totals", arguments=(_, Constant(value=str(table)))):
                if table not in self._totals:
                    self._totals[table] = Totals(self._table(table, "card"))
                totals = py.run(self._totals[table].of, given[0])
                return py.expr("A[0]", A=totals) if call.name == "total" else totals
            case Call(name="poker" | "category") if (
                own := self.code.program.rankings.get(call.type.ranking)
            ) and own.kinds:
                return self._rankings.lower(own, call, given)
            case Call() if call.name in MELDS:
                given = [value for each, value in zip(call.arguments, given, strict=True) if each.type.kind != "table"]
                return lower_meld(py, self.code, self.constants, call, given)
            case _:
                return lower_call(py, self.code, call, given)

    def _stored(self, expr: Node, place: ast.expr) -> ast.expr:
        # A kept list may be far longer than the deck, which is all that the costs allow for.
        is_long = expr.type.kind == "list" and not expr.type.maybe
        each = 1 if expr.type.item.kind in ("card", "player") else 30  # fractions are slow to sort and to tell of
        return self.py.run(intrinsics.spent, place, each) if is_long else place

    def _defined(self, use: Use) -> ast.Name:
        definition = use.definition
        if definition not in self._definitions:
            self._definitions[definition] = name = self.py.name("d")
            names = {each: self.py.name("a") for each, _ in arguments_of(use)}
            with self.py.at(definition.body.span):
                value = self.py.code("return A", A=self.lower(definition.body, names))
                self.py.define(name, list(names.values()), self.paying(self.costs.of(definition.body) + 5) + value)
        return self._definitions[definition]

    def _chose(self, expr: Chose, names: Names) -> ast.expr:
        mark = self.storage.marks[expr.word]
        if not isinstance(expr.who, str):
            return self.py.expr("v[I + 1] >> A & 1 == 1", I=mark, A=self._code(expr.who, names))
        templates = {"nobody": "v[I] == 0", "anybody": "v[I] != 0"}
        return self.py.expr(templates.get(expr.who, "all([v[I + 1] >> each & 1 for each in core.players])"), I=mark)

    def _apart(
        self, node: Node, names: Names, given: dict[ast.Name, ast.expr], body: Callable[[Names], Body]
    ) -> ast.expr:
        """Calls a new function, which takes what is given and the names that the node reads."""
        function, free = self.py.name("s"), self.free(node)
        inner = {name: self.py.name("a") for name in names if name in free}
        self.py.define(function, [*given, *inner.values()], body(inner))
        return self.py.invoke(function, *given.values(), *(names[name] for name in inner))

    def _loop(self, loop: Loop, names: Names) -> ast.expr:
        py, items = self.py, self._code(loop.source, names)
        if loop.start:
            items = py.call(seats.clockwise, py.as_tuple(items), self._code(loop.start, names))
        if loop.gives == "list" and not (loop.test or loop.value):
            return items

        def body(outer: Names) -> Body:
            first, each, result = _LOOPS[loop.gives]
            steps = self.paying(py.expr("len(items) * A", A=loop.costs)) if loop.costs else []
            if loop.hoisted or "best" in loop.gives:
                steps += py.code(f"if not items: return {first}".replace("[]", "()"))
            inner = {**outer, loop.item: py.expr("item")}
            for name, value in loop.hoisted:
                inner[name] = py.name("h")
                steps += py.code("NAME = A", NAME=inner[name], A=self._code(value, outer))
            taking = py.code(each, VALUE=self._frozen(loop.value, inner) if loop.value else inner[loop.item])
            taking = py.code("if TEST: TAKE", TEST=self._code(loop.test, inner), TAKE=taking) if loop.test else taking
            best = {"BEST": intrinsics.best, "FIRST": intrinsics.first_best, "HIGHEST": loop.highest}
            return steps + py.code(f"found = {first}\nfor item in items: TAKE\nreturn {result}", TAKE=taking, **best)

        call = self._apart(
            replace(loop, source=Constant(NONE, loop.span, None), start=None), names, {ast.Name("items"): items}, body
        )
        if loop.gives == "list":
            py.fresh.add(call)
        return call

    def _card_value(self, node: CardValue, index: ast.expr) -> ast.expr:
        kind, pack = node.of.type.kind, self.code.pack
        values = tuple(each[0] if each else None for each in self._table(node.table, kind))
        values = values[: pack.size] if kind == "card" and not pack.names_cards else values
        if None in values and not node.type.maybe:
            return self.py.call(intrinsics.looked_up, values, index, node.table)
        return self.py.expr("TABLE[A]", TABLE=values, A=index)

    def _is_whole(self, table: str) -> bool:
        """And so small that no list of cards can add up to more than a number may be."""
        most = limits.NUMBER // limits.LIST_LENGTH
        return all(type(value) is int and abs(value) < most for each in self._table(table, "card") for value in each)

    def _table(self, name: str, of: str) -> list[list[Any]]:
        """The values that each card, rank or suit may have."""
        if (name, of) not in self._tables:
            pack, table = self.code.pack, self.code.program.tables[name]
            if of in ("rank", "suit"):
                keys = [(name,) for name in (pack.rank_names if of == "rank" else pack.suit_names)]
            else:
                keys = [keys_of(pack.names, face) for face in pack.faces]
            self._tables[name, of] = [
                [self.constant(table.type, one) for one in card_values(table, each, self.constants)] for each in keys
            ]
        return self._tables[name, of]
