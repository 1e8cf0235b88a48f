"""The functions and methods of Python's that the subset has."""

import ast
import ctypes
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any

from ...system.interrupts import STOPPING
from .. import subset, vectors
from . import prelude
from .operators import known, truth
from .places import Places
from .shapes import (
    BOOL,
    INT,
    NONE,
    RANGE,
    RATIO,
    List,
    Maybe,
    Record,
    Refusal,
    Row,
    Shape,
    Static,
    Symbol,
    Value,
    row,
    settled,
    static,
    whole,
)

# Worked out at once if all that they are given is static.
_PURE: tuple[Any, ...] = (
    abs,
    bool,
    divmod,
    enumerate,
    int,
    isinstance,
    len,
    max,
    min,
    range,
    reversed,
    sum,
    tuple,
    type,
    zip,
    Fraction,
)
_OF_A_LIST: dict[Any, Callable[..., Any]] = {
    sum: prelude.added, any: prelude.some, all: prelude.every, sorted: prelude.in_order, min: prelude.least,
    max: prelude.greatest, subset.firsts: prelude.firsts, subset.unique: prelude.unique,
}  # fmt: skip
_METHODS = ("clear", "count", "index", "insert", "pop", "remove", "reverse", "sort")


class Library(Places):
    def deep_copy(self, value: Value) -> Value:
        raise NotImplementedError

    def builtin(self, function: Any, given: list[Value], named: dict[str, Value]) -> Value | None:
        """None if it is no function of the library's."""
        if function in _PURE and all(isinstance(each.shape, Static) for each in (*given, *named.values())):
            values = [each.shape.value for each in given if isinstance(each.shape, Static)]
            try:
                found = function(*values)
            except (ValueError, ZeroDivisionError):
                raise self.fail() from None
            return static(tuple(found) if function in (enumerate, reversed, zip) else found)
        if function in (min, max) and given[1:]:
            return reduce(self.lesser if function is min else self.greater, given)
        if function in _OF_A_LIST and len(given) == 1:
            return self.apply(_OF_A_LIST[function], self.listed(given[0])[0], **named)
        if function is subset.excluding:
            return self.apply(prelude.excluding, *(self.listed(each)[0] for each in given))
        handler = _HANDLERS.get(function)
        return handler and handler(self, *given)

    def method(self, owner: Value, name: str, given: list[Value], named: dict[str, Value]) -> Value:
        if name in ("bit_count", "bit_length"):
            bits = self.number(self._abs(owner))
            if name == "bit_count":
                return whole(self.let(f"call i64 @llvm.ctpop.i64(i64 {bits})"))
            return whole(self.let(f"sub i64 64, {self.let(f'call i64 @llvm.ctlz.i64(i64 {bits}, i1 false)')}"))
        if name == "copy":
            return self.deep_copy(owner) if isinstance(owner.shape, Record) else self._list(owner)
        if name in ("append", "extend"):
            (self.append if name == "append" else self.append_all)(owner, *given)
            return Value(NONE)
        if name == "insert":
            given = [given[0], self.fitted(owner, given[1])[0]]
        if name not in _METHODS:
            raise Refusal(f"{owner.shape} has no method `{name}`")
        return self.apply(getattr(prelude, name), self.listed(owner)[0], *given, **named)

    def _len(self, items: Value) -> Value:
        size = self.size(items)
        return static(int(size)) if size.isdigit() else whole(size)

    def _range(self, one: Value, other: Value | None = None) -> Value:
        return Value(RANGE, (self.number(one), self.number(other)) if other else ("0", self.number(one)))

    def _abs(self, number: Value) -> Value:
        return self.fork(
            self.less(number, static(0)), lambda: self.arithmetic(ast.Sub, static(0), number), lambda: number
        )

    def _divmod(self, one: Value, other: Value) -> Value:
        return row([self.arithmetic(kind, one, other) for kind in (ast.FloorDiv, ast.Mod)])

    def _int(self, number: Value) -> Value:
        if self.sure(number).shape == RATIO:
            return whole(self.let("sdiv i64 {}, {}".format(*self.sure(number).words)))
        return self.convert(number, INT)

    def _tuple(self, items: Value) -> Value:
        if isinstance(items.shape, Row):
            return items
        items, shape = self.listed(items)
        return items if shape.kind == "tuple" else self.copy_of(items, List(shape.item, "tuple"))

    def _list(self, items: Value) -> Value:
        items, shape = self.listed(items)
        return self.copy_of(items, List(shape.item, "list"))

    def _type(self, value: Value) -> Value:
        return static(_type_of(value.shape))

    def _isinstance(self, value: Value, kinds: Value) -> Value:
        if not isinstance(kinds.shape, Static):
            raise Refusal("the class must be known")
        if isinstance(value.shape, Maybe):
            return (
                truth(value.words[0]) if issubclass(_type_of(value.shape.inner), kinds.shape.value) else static(False)
            )
        return static(issubclass(_type_of(value.shape), kinds.shape.value))

    def _hash(self, value: Value) -> Value:
        return whole(value.words[0] if isinstance(value.shape, Symbol) or value.shape == RATIO else self.number(value))

    def _fraction(self, one: Value, other: Value) -> Value:
        return self.apply(prelude.over, self.convert(one, RATIO), self.convert(other, RATIO))

    def _lowest_terms(self, numerator: Value, denominator: Value) -> Value:
        return Value(RATIO, (self.number(numerator), self.number(denominator)))

    def find_number(self, items: Value, wanted: Value) -> Value | None:
        """None unless all are whole numbers."""
        if not isinstance(items.shape, List) or (items.shape.item, wanted.shape) != (INT, INT):
            return None
        given = f"ptr {self.first_item(items)}, i64 {self.length(items)}, i64 {wanted.words[0]}"
        return whole(self.let(f"call i64 @find({given})"))

    def _shorten(self, items: Value, length: Value) -> Value:
        self.set_length(items, self.number(length))
        return Value(NONE)

    def _scaled(self, bits: Value, bound: Value) -> Value:
        if known(bound) is None:
            self.fail_if(self.let(f"icmp slt i64 {self.number(bound)}, 0"))
        wide = [self.let(f"zext i64 {self.number(each)} to i128") for each in (bits, bound)]
        high = self.let(f"lshr i128 {self.let(f'mul i128 {wide[0]}, {wide[1]}')}, 64")
        return whole(self.let(f"trunc i128 {high} to i64"))

    def _memory_mark(self) -> Value:
        return whole(self.let(f"ptrtoint ptr {self.let('load ptr, ptr @top, ' + self.module.tag('top'))} to i64"))

    def _heed_ctrl_c(self) -> None:
        flag = self.let(
            f"load volatile i64, ptr inttoptr (i64 {ctypes.addressof(STOPPING)} to ptr), {self.module.tag('stop')}"
        )
        self.fail_if(self.let(f"icmp ne i64 {flag}, 0"))

    def _release(self, mark: Value) -> Value:
        self._heed_ctrl_c()
        # The same memory will hold other shapes, so no load or store may be moved past this.
        self.do('fence syncscope("singlethread") seq_cst')
        self.do(f"store ptr {self.let(f'inttoptr i64 {self.number(mark)} to ptr')}, ptr @top, {self.module.tag('top')}")
        return Value(NONE)

    def _swept(self, mark: Value, kept: Value) -> Value:
        def sweep() -> Value:
            start = self._memory_mark()
            above = self.deep_copy(kept)
            size = self.arithmetic(ast.Sub, self._memory_mark(), start)
            # A large value is not copied again until as much more has been made.
            self.do(f"store i64 {self.let(f'shl i64 {size.words[0]}, 1')}, ptr @spared, {tag}")
            # Two copies of a list that was shared may not fit where the one was.
            is_room = self.less(size, self.arithmetic(ast.Sub, start, mark))
            return self.fork(is_room, lambda: [self._release(mark), self.deep_copy(above)][1], lambda: above)

        if "spared" not in self.module.constants:
            self.module.constants["spared"] = "@spared"
            self.module.text.append("@spared = internal global i64 0")
        self._heed_ctrl_c()
        tag = self.module.tag("spared")
        most = self.arithmetic(ast.Add, whole(self.let(f"load i64, ptr @spared, {tag}")), static(_SWEEP_AFTER))
        return self.fork(self.less(most, self.arithmetic(ast.Sub, self._memory_mark(), mark)), sweep, lambda: kept)

    def _shared(self, numbers: Value) -> Value:
        if not isinstance(numbers.shape, Static):
            raise Refusal("only a static array can be shared")
        address, length = numbers.shape.value.buffer_info()
        self.module.shared.append(numbers.shape.value)
        head = Row((INT, INT, List(INT))), (str(length), "0", f"inttoptr (i64 {address} to ptr)")
        return Value(List(INT, "list"), (self.table([head]),))

    def _sum_of_rows(self, table: Value, rows: Value, start: Value | None = None) -> Value:
        found = self._new_vector()
        if start is None:
            self.do(f"store {_VECTOR} zeroinitializer, ptr {self.first_item(found)}, align 8")
        else:
            self._copy_vector(self._row(start, static(0)), self.first_item(found))
        self._with_rows("sum_of_rows", found, table, rows)
        return found

    def _add_to_rows(self, table: Value, rows: Value, vector: Value) -> Value:
        self._with_rows("add_to_rows", vector, table, rows)
        return Value(NONE)

    def _through(self, table: Value, first: Value, vector: Value) -> Value:
        found = self._new_vector()
        self._row(table, self.arithmetic(ast.Add, first, static(vectors.WIDTH)))
        given = self.first_item(found), self._row(table, first), self._row(vector, static(0))
        self.do("call void @through(ptr {}, ptr {}, ptr {})".format(*given))
        return found

    def _along(self, table: Value, row: Value, vector: Value) -> Value:
        return whole(self.let(f"call i64 @along(ptr {self._row(table, row)}, ptr {self._row(vector, static(0))})"))

    def _put_row(self, table: Value, row: Value, vector: Value) -> Value:
        self._copy_vector(self._row(vector, static(0)), self._row(table, row))
        return Value(NONE)

    def _new_vector(self) -> Value:
        found = self.new_list(List(INT, "list"), vectors.WIDTH)
        self.set_length(found, str(vectors.WIDTH))
        return found

    def _copy_vector(self, source: str, target: str) -> None:
        self.do(f"store {_VECTOR} {self.let(f'load {_VECTOR}, ptr {source}, align 8')}, ptr {target}, align 8")

    def _height(self, table: Value) -> str:
        self.module.has_vectors = True
        return self.let(f"udiv i64 {self.length(table)}, {vectors.WIDTH}")

    def _row(self, table: Value, row: Value) -> str:
        """Its address."""
        return self.beyond(self.first_item(table), self.within(self.number(row), self._height(table)), vectors.WIDTH)

    def _with_rows(self, name: str, vector: Value, table: Value, rows: Value) -> None:
        rows = self.convert(self.listed(rows)[0], List(INT))
        given = self._row(vector, static(0)), self.first_item(table), self._height(table), self.first_item(rows)
        call = "call i1 @{}(ptr {}, ptr {}, i64 {}, ptr {}, i64 {})".format(name, *given, self.length(rows))
        self.fail_if(self.let(call))


_VECTOR = f"<{vectors.WIDTH} x i64>"
_SWEEP_AFTER = 200_000  # bytes; few enough to stay in the cache

_HANDLERS: dict[Any, Callable[..., Value]] = {
    function: getattr(Library, "_" + function.__name__.lower())
    for function in (
        hash, len, range,
        abs, divmod, int, tuple, list, type, isinstance, Fraction, prelude.lowest_terms, prelude.shorten,
        subset.scaled, subset.memory_mark, subset.release, subset.swept,
        vectors.shared, vectors.sum_of_rows, vectors.add_to_rows, vectors.through, vectors.along, vectors.put_row,
    )
} | {bool: Library.holds}  # fmt: skip


def _type_of(shape: Shape) -> type:
    """A ratio counts as a Fraction even where it is whole, as it can in CPython."""
    if isinstance(shape, Static):
        return shape.value.__class__
    if isinstance(shape, Record | Symbol):
        return shape.kind
    if isinstance(shape, Row | List):
        return list if shape.kind == "list" else tuple
    kind = {BOOL: bool, INT: int, RATIO: Fraction, RANGE: range}.get(settled(shape))  # pyright: ignore
    if kind is None:
        raise Refusal(f"the class of {shape} is not known before it runs")
    return kind
