"""A source made ready for the YAML parser, and the way back from the parser's places to the author's.

There are three texts. The *source* is what the author sees. The *clean* text has ordinary spaces for odd
ones and lacks the invisible characters; values are taken from it. The *masked* text is as long as the
clean one, and hides what the parser would misread; the parser sees only that, and only gives the shape.
"""

import re
import unicodedata

from ..base.source import Source, Span
from ..diagnostics.report import Diagnostic, Related, worded
from .nodes import Scalar

FORBIDDEN = re.compile(r"[\x00-\x08\r\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile(r"[\t\v\f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_ZERO_WIDTH = r"[\xad\u061c\u180e\u200b\u200e\u200f\u2060-\u2064\ufeff]"
# Joiners are part of the spelling in some scripts and emoji, but never beside ASCII.
_INVISIBLE = re.compile(rf"{_ZERO_WIDTH}|(?<![^\x00-\xa0])[\u200c\u200d]++|[\u200c\u200d](?![^\x00-\xa0\u200c\u200d])")
_CURLY = r"(?:[“„][^“”„\n]*+[”“]|‘[^‘\n]*?’)"
_CURLY_VALUE = re.compile(rf"(?<![^ \n\[{{,]){_CURLY}(?= *+(?:[\n,\]}}:#]|\Z))")
# What a step says is text, whatever YAML would make of its signs.
_SPEECH = re.compile(r'(?<![^ \[,])(?:say|because) ++(?:"[^"\n]*+"|[“„][^“”„\n]*+[”“])', re.IGNORECASE)
_LONGEST_STEP = 2000  # characters that are looked back over
# The C and Python parsers disagree on `?` and on escapes, and neither joins surrogate pairs.
_QUESTION_MARK = re.compile(r"(^ *\? )|\?", re.MULTILINE)
_LETTER_ESCAPE = re.compile(r"(?<=\\)[0-9A-Za-z]")

_FOLD = r"(?P<fold> *+\n[ \n]*+)|(?P<same> +|[^ \n{}]+)"
_IN_SINGLE_QUOTES = re.compile(_FOLD.format("'") + "|(?P<quote>'')")
_IN_DOUBLE_QUOTES = re.compile(
    _FOLD.format(r"\\") + r"|(?P<joined>\\\n[ \n]*+)"
    r"|\\u(?P<high>[dD][89abAB][0-9a-fA-F]{2})\\u(?P<low>[dD][c-fC-F][0-9a-fA-F]{2})"
    r"|\\(?P<code>x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})|\\(?P<letter>.)"
)
_ESCAPES = dict(zip('0abtnvfre "/\\N_LP', '\0\a\b\t\n\v\f\r\x1b "/\\\x85\xa0\u2028\u2029', strict=True))
_WORD_OR_GAP = re.compile(r"[^ \n]+|[ \n]+")
_GAP = re.compile(r"[ \n]*")


class Unreadable(Exception):
    """A fault past which the file cannot be read."""

    def __init__(
        self, key: str, span: Span, /, *, related: Related = (), fix: str | None = None, **words: object
    ) -> None:
        super().__init__(key)
        self.diagnostic: Diagnostic = worded("error", key, span, related, fix, words)


class Text:
    """Every index that a method takes is one into `clean` and `masked`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        if found := FORBIDDEN.search(source.text):
            raise _control_character(found[0], Span(source, *found.span()))
        self.clean = _ODD_SPACE.sub(" ", source.text)
        self._origins: list[int] | None = None
        if dropped := {at for found in _INVISIBLE.finditer(self.clean) for at in range(*found.span())}:
            self._origins = [at for at in range(len(self.clean) + 1) if at not in dropped]
            self.clean = _INVISIBLE.sub("", self.clean)
        # To the parser a value in curly quotes is one long word, so in prose the quotes do no harm.
        self._curly = {found.span() for found in _CURLY_VALUE.finditer(self.clean)}
        masked = _CURLY_VALUE.sub(lambda found: "x" * len(found[0]), self.clean)
        masked = _SPEECH.sub(_without_signs, masked)
        masked = _QUESTION_MARK.sub(lambda found: found[1] or "x", masked)
        self.masked = _LETTER_ESCAPE.sub("n", masked)

    def span(self, start: int, end: int) -> Span:
        start, end = min(start, len(self.clean)), min(end, len(self.clean))
        if self._origins is None:
            return Span(self.source, start, end)
        first = self._origins[start]
        return Span(self.source, first, self._origins[end - 1] + 1 if end > start else first)

    def line_start(self, index: int) -> int:
        return self.clean.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        end = self.clean.find("\n", index)
        return len(self.clean) if end < 0 else end

    def before(self, index: int) -> str:
        """What stands before `index` on its line."""
        return self.clean[self.line_start(index) : index]

    def rest_of_line(self, index: int) -> Span:
        """From `index` to the last character before a comment or the line's end."""
        rest = self.masked[index : self.line_end(index)].partition(" #")[0]
        return self.span(index, index + len(rest.rstrip()))

    def is_curly(self, start: int, end: int) -> bool:
        return (start, end) in self._curly

    def scalar(self, start: int, end: int, style: str, parsed: str) -> Scalar:
        """The scalar from `start` to `end`, which the parser read from the masked text as `parsed`."""
        if style in ("'", '"'):
            return self._placed(*self._unquoted(start + 1, end - 1, style), start, end)
        if style:
            body = min(self.line_end(start) + 1, end)
            last = start + len(self.clean[start:end].rstrip(" \n"))
            return self._placed(*self._unfolded(parsed, body, end), start, last)
        if self.is_curly(start, end):
            return self._placed(self.clean[start + 1 : end - 1], [*range(start + 1, end)], start, end)
        if self.clean.find("\n", start, end) >= 0:
            return self._placed(*self._unfolded(parsed, start, end), start, end)
        return self.verbatim(self.clean[start:end], start)

    def verbatim(self, text: str, start: int) -> Scalar:
        """A scalar with one character for each of those from `start` on."""
        end = start + len(text)
        span = self.span(start, end)
        if span.end - span.start == len(text):
            return Scalar(text, span)
        return self._placed(text, [*range(start, end + 1)], start, end)

    def _placed(self, text: str, places: list[int], start: int, end: int) -> Scalar:
        origins = self._origins
        offsets = places if origins is None else [origins[place] for place in places]
        return Scalar(text, self.span(start, end), tuple(offsets))

    def _unfolded(self, parsed: str, at: int, end: int) -> tuple[str, list[int]]:
        """Folding changes only the gaps, so the words of `parsed` are those of the file, in order."""
        pieces: list[str] = []
        places: list[int] = []
        for piece in _WORD_OR_GAP.findall(parsed):
            gap = _GAP.match(self.masked, at, end)
            word = gap.end() if gap else at
            if piece[0] in " \n":
                pieces.append(piece)
                # Spaces that survive are those next to the word; line breaks are the first in the gap.
                indent = len(piece) - len(piece.rstrip(" ")) if "\n" in piece or not places else 0
                places += [min(at + n, max(at, word - 1)) for n in range(len(piece) - indent)]
                places += range(word - indent, word)
                at = word
            else:
                at = word + len(piece)
                pieces.append(self.clean[word:at])
                places += range(word, at)
        return "".join(pieces), [*places, at]

    def _unquoted(self, start: int, end: int, quote: str) -> tuple[str, list[int]]:
        characters: list[str] = []
        places: list[int] = []
        for found in (_IN_DOUBLE_QUOTES if quote == '"' else _IN_SINGLE_QUOTES).finditer(self.clean, start, end):
            kind, at = found.lastgroup, found.start()
            if kind == "same":
                characters += found[0]
                places += range(at, found.end())
                continue
            if kind in ("fold", "joined"):
                piece = "\n" * (found[0].count("\n") - 1) or (" " if kind == "fold" else "")
            else:
                piece = "'" if kind == "quote" else self._escaped(found)
                if characters and len(accented := unicodedata.normalize("NFC", characters[-1] + piece)) == 1:
                    characters[-1] = accented
                    continue
            characters += piece
            places += [at] * len(piece)
        return "".join(characters), [*places, end]

    def _escaped(self, found: re.Match[str]) -> str:
        if found["high"]:
            character = bytes.fromhex(found["high"] + found["low"]).decode("utf-16-be")
        elif found["code"]:
            character = chr(int(found["code"][1:], 16))
        elif found["letter"] in _ESCAPES:
            character = _ESCAPES[found["letter"]]
        else:
            raise Unreadable("bad-escape", self.span(*found.span()))
        if FORBIDDEN.match(character):
            raise _control_character(character, self.span(*found.span()))
        return re.sub(_ZERO_WIDTH, "", _ODD_SPACE.sub(" ", character))


def _without_signs(speech: re.Match[str]) -> str:
    """After an odd number of quotes on the line, its first is the end of another value."""
    line_start = speech.string.rfind("\n", max(speech.start() - _LONGEST_STEP, 0), speech.start()) + 1
    is_within = speech.string.count('"', max(line_start, speech.start() - _LONGEST_STEP), speech.start()) % 2
    return speech[0] if is_within else re.sub(r"[:#,{}\[\]]", "x", speech[0])


def _control_character(character: str, span: Span) -> Unreadable:
    return Unreadable("control-character", span, fix="", number=f"U+{ord(character):04X}")
