"""Runs a few long tasks side by side, each on one core. What each gives does not depend on how many run at once."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from types import FrameType
from typing import Any

from ..engine.codegen.machine_code import hush
from ..system.signals import ctrl_c_held

Watch = Callable[[float], bool]  # is told how far the work is, from 0 to 1, and says whether to go on
Task = Callable[[Watch], Any]
Show = Callable[[str, float], None]  # is told what is being done, and how far that is

_NAP = 0.1  # seconds


class Crew:
    """Within it, a first Ctrl-C only asks the tasks to give what they have, and sets `is_stopped`."""

    def __init__(self, workers: int, show: Show | None = None) -> None:
        self._workers, self._show, self.is_stopped = workers, show, False
        self._handler: Any = None

    def __enter__(self) -> "Crew":
        if threading.current_thread() is threading.main_thread() and callable(signal.getsignal(signal.SIGINT)):
            self._handler = signal.signal(signal.SIGINT, self._stop)
        return self

    def __exit__(self, *error: object) -> None:
        if self._handler:
            signal.signal(signal.SIGINT, self._handler)

    def _stop(self, number: int, frame: FrameType | None) -> None:
        if self.is_stopped:
            self._handler(number, frame)
        self.is_stopped = True

    def tell(self, doing: str, share: float = 0) -> bool:
        if self._show:
            self._show(doing, share)
        return not self.is_stopped

    def run(self, doing: str, tasks: Sequence[Task]) -> list[Any]:
        found: dict[int, Any] = {}
        if min(self._workers, len(tasks)) > 1 and not multiprocessing.current_process().daemon:
            with suppress(OSError):
                self._in_processes(doing, tasks, found)
        # Also those whose process died, or could not be started.
        for place in (place for place in range(len(tasks)) if place not in found):
            found[place] = tasks[place](lambda share: self.tell(doing, (len(found) + share) / len(tasks)))
        return [found[place] for place in range(len(tasks))]

    def _in_processes(self, doing: str, tasks: Sequence[Task], found: dict[int, Any]) -> None:
        # A fork keeps the machine code, but is safe only where no other thread might hold a lock.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        shares, waiting = context.RawArray("d", len(tasks) + 1), list(range(len(tasks)))  # the last share says to stop
        running: dict[Any, tuple[int, Any]] = {}
        try:
            while waiting or running:
                if waiting and len(running) < self._workers:
                    place, (ours, theirs) = waiting.pop(0), context.Pipe(duplex=False)
                    with ctrl_c_held():
                        process = context.Process(
                            target=_serve, args=(tasks[place], place, shares, theirs), daemon=True
                        )
                        process.start()
                        running[ours] = place, process
                    theirs.close()
                    continue
                shares[-1] = not self.tell(doing, sum(shares[:-1]) / len(tasks))
                ready: list[Any] = wait(list(running), _NAP)
                for pipe in ready:
                    with suppress(EOFError):
                        found[running[pipe][0]] = pipe.recv()
                    running.pop(pipe)[1].join()
                    pipe.close()
        finally:
            with ctrl_c_held():
                for pipe, (_, process) in running.items():
                    process.kill()
                    process.join()
                    pipe.close()


def _serve(task: Task, place: int, shares: Any, pipe: Any) -> None:
    """A task that fails sends nothing. The parent then runs it, and meets the error where it can be told."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    hush()

    def watch(share: float) -> bool:
        if (parent := multiprocessing.parent_process()) and not parent.is_alive():
            os._exit(1)
        shares[place] = share
        return not shares[-1]

    with suppress(Exception):
        pipe.send(task(watch))
