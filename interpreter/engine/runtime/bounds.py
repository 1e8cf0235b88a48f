"""Keeps a whole game within its limits, and says which one was met.

A game's history is counted whether or not it is kept, so that a game stops at the same step either way.
"""

from collections.abc import Sequence
from typing import Any, cast

from ....dsl.base import limits
from ..errors import Fault
from .core import Core

_VALUES_IN_AN_ENTRY = 32


def record(core: Core, entries: int) -> None:
    core.entries += entries
    if core.entries > limits.HISTORY:
        raise Fault("endless/history", most=limits.HISTORY)


def entries_for(value: Any) -> int:
    return 1 + _size(value) // _VALUES_IN_AN_ENTRY


def _size(value: Any) -> int:
    if not isinstance(value, tuple | list):
        return 1
    return 1 + sum([_size(each) for each in cast("Sequence[Any]", value)])
