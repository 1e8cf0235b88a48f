"""What `check` has found in several files, and how it is printed."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...dsl.diagnostics import Diagnostic
from ...dsl.printing import show


@dataclass(frozen=True)
class Finding:
    """A hole has `more` to say than its diagnostic, and more `fields` in JSON."""

    diagnostic: Diagnostic
    more: str = ""
    fields: Mapping[str, object] = field(default_factory=dict[str, object])

    @property
    def is_error(self) -> bool:
        return self.diagnostic.severity == "error"


def identity(found: Diagnostic, *, worded: bool = True) -> object:
    """The same for one mistake, through whichever game and by whichever path its file was read."""
    spans = (found.span, *(span for span, _ in found.related))
    places = tuple((os.path.realpath(span.source.name), span.start, span.end) for span in spans)
    return places, found.code, found.message if worded else ""


def print_findings(findings: Sequence[Finding], limit: int) -> None:
    """If there are more than the limit, errors get the room before warnings. A limit of 0 is none."""
    by_weight = sorted(range(len(findings)), key=lambda number: not findings[number].is_error)
    shown = [findings[number] for number in sorted(by_weight[: limit or None])]
    colour, unicode = _abilities() if shown else (False, False)
    for each in shown:
        print(show(each.diagnostic, colour=colour, unicode=unicode))
        print(each.more + "\n" if each.more else "")
    if hidden := len(findings) - len(shown):
        print(f"{hidden} more {'is' if hidden == 1 else 'are'} not shown. `--limit 0` shows them all.\n")


def summary(files: int, findings: Sequence[Finding]) -> str:
    errors = sum(each.is_error for each in findings)
    found = f"{_counted(errors, 'error')}, {_counted(len(findings) - errors, 'warning')}"
    return f"Checked {_counted(files, 'file')}: {found}."


def _counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'s' * (count != 1)}"


def _abilities() -> tuple[bool, bool]:
    """Whether to use colour, and signs beyond ASCII. Rich is slow to import, so a clean file does without it."""
    from ..table.screen import Screen

    screen = Screen(sys.stdout)
    return screen.colour, screen.unicode
