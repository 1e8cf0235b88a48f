"""Runs functions of the native subset in CPython at first, and as machine code once they have cost as much as that."""

import time
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from ..native.outcomes import Failed, Misfit
from ..runtime.executable import Code
from .machine_code import chosen_engine, machine_for

if TYPE_CHECKING:
    from ..native.machine import Machine

# Both engines give the same results, so this clock decides none.
_WORTH_COMPILING = 2.0  # CPU seconds


class LateMachine:
    """`entries` are as `machine_for` takes them."""

    def __init__(self, code: Code, entries: Mapping[Callable[..., Any], tuple[object, ...]]) -> None:
        self._code, self._entries = code, entries
        self.machine: Machine | None = None
        self._seconds, self._has_asked = 0.0, False

    def hurry(self) -> bool:
        """Compiles now, for a caller who knows that it will pay. False if there can be no machine code."""
        if not self._has_asked:
            self.machine, self._has_asked = machine_for(self._code, self._entries), True
        return self.machine is not None

    def __call__(self, function: Callable[..., Any], *arguments: object, changing: Sequence[object] = ()) -> Any:
        """`changing` holds the arrays among the arguments that the function writes to."""
        if self._seconds >= _WORTH_COMPILING or (not self._has_asked and chosen_engine() == "native"):
            self.hurry()
        if self.machine:
            saved = [(each, each[:]) for each in _arrays(changing)]
            try:
                return self.machine(function, *arguments)
            except (Failed, Misfit):
                # Only CPython can go on with a number that passes 64 bits.
                for each, before in saved:
                    each[:] = before
        started = time.thread_time()
        result = function(*self._entries[function], *arguments)
        self._seconds += time.thread_time() - started
        return result


def _arrays(values: Sequence[object]) -> "Iterator[array[int]]":
    for value in values:
        if isinstance(value, array):
            yield cast("array[int]", value)
        elif isinstance(value, tuple):
            yield from _arrays(cast("tuple[object, ...]", value))
