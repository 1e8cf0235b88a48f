"""Parses what stands in the quotes of `say` and `because`: an author's words, with values in braces among them."""

import re
from dataclasses import replace

from ..diagnostics.report import Report
from ..reader.nodes import Scalar
from .lexer import pieces
from .parser import parse
from .tree import Phrase

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


def parse_step(line: Scalar, report: Report) -> Phrase:
    """A `say` has a `speech` for its text, and a step with `because` has a `reason` as its body.

    The parts of a speech are words and values in turn, with words first and last.
    """
    step = parse(line, "step", report)
    if step.kind == "say":
        return replace(step, parts=(_speech(line, report), step[1]))
    if step.kind != "because":
        return step
    return replace(step[0], body=(Phrase("reason", step[1].span, (_speech(line, report), step[2])),))


def _speech(line: Scalar, report: Report) -> Phrase:
    """Of the last text in the line."""
    quoted = next(piece for piece in reversed(pieces(line.text)) if piece.kind == "text")
    span, at, end = line.part(quoted.start, quoted.end), quoted.start + 1, quoted.end - 1
    parts, words = list[Phrase](), ""
    if not quoted.text.strip():
        report.error("syntax/speech", span)
    for found in _BRACES.finditer(line.text, at, end):
        words, at = words + line.text[at : found.start()], found.end()
        if found[0] in ("{{", "}}"):
            words += found[0][0]
        elif found[1] and found[1].strip():
            parts += [Phrase("words", span, text=words), parse(_within(line, *found.span(1)), "value", report)]
            words = ""
        else:
            report.error("syntax/braces", line.part(*found.span()))
    return Phrase("speech", span, (*parts, Phrase("words", span, text=words + line.text[at:end])))


def _within(line: Scalar, start: int, end: int) -> Scalar:
    return Scalar(line.text[start:end], line.part(start, end), line.offsets and line.offsets[start : end + 1])
