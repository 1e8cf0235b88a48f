"""NumPy and machine code work out the same rows."""

import random
from array import array

import pytest
from engine.native import programs

from cardnight.interpreter.engine.native.machine import Failed, Machine
from cardnight.interpreter.engine.vectors import WIDTH, add_to_rows, along, put_row, shared, sum_of_rows, through

LUCK = random.Random(1)
TABLE = array("q", [LUCK.randint(-(1 << 23), 1 << 23) for _ in range(70 * WIDTH)])


def layers(rows: list[int], first: int, out: list[int]):
    table = shared(TABLE)
    hidden = sum_of_rows(table, rows[1:], sum_of_rows(table, rows[:1]))
    put_row(out, 0, through(table, first, hidden))
    add_to_rows(out, [1, 2, 1], hidden)
    return along(table, 69, hidden)


def test_both_engines_agree_and_a_row_that_is_not_there_is_refused():
    machine = Machine({layers: ()}, {}, programs.Trouble)
    for count in range(30):
        rows = [LUCK.randrange(70) for _ in range(count)]
        ours, theirs = (array("q", [0]) * (3 * WIDTH) for _ in range(2))
        assert machine(layers, rows, count % 6, ours) == layers(rows, count % 6, theirs)
        assert ours == theirs
    for rows, first in ([70], 0), ([1, -1], 0), ([], 6):
        with pytest.raises(Failed):
            machine(layers, rows, first, ours)
