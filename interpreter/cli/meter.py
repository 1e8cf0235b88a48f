"""Progress on standard error: a bar at a terminal, and otherwise a line now and then."""

import sys
import time

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

_QUIET_SECONDS = 1  # before progress is shown
_SECONDS_BETWEEN_LINES = 10


class Meter:
    """It draws only when told to: with a thread of its own, workers could not be forked."""

    def __init__(self, at_once: bool) -> None:
        self._bar = Progress(
            TextColumn("{task.description}"),
            BarColumn(bar_width=20),
            TimeRemainingColumn(compact=True),
            TextColumn("left; Ctrl-C stops early"),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task, self._doing = self._bar.add_task("", total=1), ""
        self._drawn = sys.stderr.isatty() and self._bar.console.is_interactive
        quiet = (0 if at_once else _QUIET_SECONDS) if self._drawn else _SECONDS_BETWEEN_LINES / 2
        self._due = time.monotonic() + quiet

    def show_share(self, doing: str, share: float) -> None:
        """Each thing that is being done has the whole bar."""
        if doing != self._doing:
            self._doing, self._due = doing, 0 if self._drawn else self._due
            self._bar.reset(self._task)
        self.show(f"{doing}: {share:.0%}" if share else doing, share)

    def show(self, told: str, share: float) -> None:
        self._bar.update(self._task, completed=share, description=told)
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + (0.1 if self._drawn else _SECONDS_BETWEEN_LINES)
        if self._drawn:
            self._bar.start()
            self._bar.refresh()
        else:
            print(told, file=sys.stderr)

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()
