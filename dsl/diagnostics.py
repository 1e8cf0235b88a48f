"""Findings about a rule file, as data."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from .messages import MESSAGES
from .source import Span

Severity = Literal["error", "warning"]
Related = tuple[tuple[Span, str], ...]


@dataclass(frozen=True)
class Diagnostic:
    """One mistake. `related` are other places that bear on it; `fix` is text to put in place of the span."""

    severity: Severity
    code: str
    span: Span
    message: str
    mend: str = ""
    related: Related = ()
    fix: str | None = None


class Report:
    """Collects diagnostics: at most one of each code for each place, however often the place is checked."""

    def __init__(self) -> None:
        self._found: dict[tuple[Span, str], Diagnostic] = {}

    def error(self, key: str, span: Span, /, *, related: Related = (), fix: str | None = None, **words: object) -> None:
        self.add(worded("error", key, span, related, fix, words))

    def warn(self, key: str, span: Span, /, *, related: Related = (), **words: object) -> None:
        self.add(worded("warning", key, span, related, None, words))

    def unknown(self, key: str, span: Span, word: str, known: Iterable[str], /, **words: object) -> None:
        """An error about a word that is not known; `{hint}` is the nearest, or else the choices."""
        known = list(dict.fromkeys(known))
        near = nearest(word, known)
        if near is not None:
            hint = f"Did you mean `{near}`?"
        else:
            hint = f"You can write {listed(known)}." if 0 < len(known) <= 30 else ""
        self.add(worded("error", key, span, (), near, {"word": word, "hint": hint, **words}))

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault((diagnostic.span, diagnostic.code), diagnostic)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda found: (found.span.source.name, found.span.start))

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]


def worded(
    severity: Severity, key: str, span: Span, related: Related, fix: str | None, words: dict[str, object]
) -> Diagnostic:
    message, mend = (text.format(**words).strip() for text in MESSAGES[key])
    return Diagnostic(severity, key.partition("/")[0], span, message, mend, related, fix)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one most likely misspells."""
    known = list(known)
    scrambled = [other for other in known if len(other) == len(word) and sorted(other) == sorted(word)]
    matches = scrambled or get_close_matches(word[:60], known, n=1, cutoff=0.7)
    return matches[0] if matches else None


def listed(words: Iterable[str], last: str = "or", quote: str = "`") -> str:
    quoted = [f"{quote}{word}{quote}" for word in words]
    return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)
