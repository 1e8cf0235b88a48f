"""Rows of 64 whole numbers, for a network in the native subset.

A table is an `array("q")` of such rows, end to end. NumPy works on them here, and native/vectors.ll in machine code,
with the same results so long as no number in a table that is multiplied passes 32 bits.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

WIDTH = 64
POINT = 14  # bits of a weight that stand after the point
_BRIGHTEST = 1 << 24

Table = Any
Vector = Any


def shared(numbers: Any) -> list[int]:
    """A static `array("q")`, which machine code reads where it lies. It must not change its length."""
    return numbers


def sum_of_rows(table: Table, rows: Sequence[int], start: Vector = None) -> Vector:
    found = _rows(table)[list(rows)].sum(0)
    return found if start is None else found + start


def through(table: Table, first: int, vector: Vector) -> Vector:
    """One layer: row `first`, and the rows after it, each weighed by one of the vector's numbers if that is above 0."""
    rows = _rows(table)
    return rows[first] + (vector.clip(0, _BRIGHTEST) @ rows[first + 1 : first + 1 + WIDTH] >> POINT)


def along(table: Table, row: int, vector: Vector) -> int:
    """The row's numbers, weighed as in `through` and added up."""
    return int(vector.clip(0, _BRIGHTEST) @ _rows(table)[row]) >> POINT


def put_row(table: Table, row: int, vector: Vector) -> None:
    _rows(table)[row] = vector


def add_to_rows(table: Table, rows: Sequence[int], vector: Vector) -> None:
    _numpy().add.at(_rows(table), list(rows), vector)


def _rows(table: Table) -> Any:
    return _numpy().frombuffer(table, "q").reshape(-1, WIDTH)


@cache
def _numpy() -> Any:
    """It would add a tenth of a second to the start of every command."""
    return import_module("numpy")
