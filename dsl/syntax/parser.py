"""Parses one line with Lark. Lark's trees and errors stop here."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal

from lark import Token, UnexpectedToken

from ..base import limits
from ..base.english import listed
from ..diagnostics.messages.hints import MEANT_VERBS
from ..diagnostics.report import Report, nearest
from ..library.verbs import CHOICE_FORMS, VERBS
from ..reader.nodes import Scalar
from .common_mistakes import report_habit
from .lexer import RESERVED, Piece, pieces
from .number_slips import report_foreign_number, warn_of_numbers
from .parse_tables import load_parser
from .tree import ABSENT, Phrase

Goal = Literal["step", "value", "choice", "advice", "heading"]

_LEAVES = {"NAME", "NUMBER", "CARD", "RANK", "TEXT", "RELATION"}
_IN_WORDS = {
    "=": "is",
    "==": "is",
    "!=": "is not",
    "≠": "is not",
    "!": "not",
    "&": "and",
    "&&": "and",
    "|": "or",
    "||": "or",
    "%": "mod",
}


def parse(line: Scalar, goal: Goal, report: Report) -> Phrase:
    """The line as a phrase; a `broken` one, with the fault reported, if it is not what `goal` asks for."""
    found = pieces(line.text)
    if len(found) > limits.LINE_WORDS:
        report.error("limit/line", line.span, most=limits.LINE_WORDS)
        return Phrase("broken", line.span)
    parsed = _feed(line, found, goal)
    if not isinstance(parsed, Phrase):
        return _refuse(line, goal, found, *parsed, report)
    warn_of_numbers(line, found, report)
    return parsed


def _feed(line: Scalar, found: list[Piece], goal: Goal) -> Phrase | tuple[int, Any]:
    """The phrase; or else how many pieces were taken, and the parser as it was then."""
    lark, terminals = _parser()
    parser: Any = lark.parse_interactive()
    parser.feed_token(Token(f"AS_{goal.upper()}", ""))
    for index, piece in enumerate(found):
        # A move may be called anything, even `in`.
        free = found[index - 1].text == "chose" if index else goal in ("choice", "advice")
        terminal = piece.kind.upper()
        if piece.kind == "sign" or (piece.kind == "word" and piece.text in RESERVED and not free):
            terminal = terminals.get(piece.text, "NONE")
        elif piece.kind == "word":
            # The tables would take `because` after any value, even in `play 3 because from hand`.
            keyword = "NONE" if piece.text == "because" and goal != "step" else terminals.get(piece.text, "NONE")
            terminal = keyword if keyword in parser.choices() and not free else "NAME"
        leaf = Phrase(terminal.lower(), line.part(piece.start, piece.end), text=piece.text)
        try:
            parser.feed_token(Token(terminal, leaf))
        except UnexpectedToken:
            return index, parser
    try:
        return parser.feed_token(Token("$END", ""))
    except UnexpectedToken:
        return len(found), parser


def _mended_word(line: Scalar, found: list[Piece], index: int, goal: Goal, keywords: list[str]) -> str | None:
    """The keyword that this piece misspells, if the line parses with it. `ecah` passes for a name until `player`."""
    near = nearest(found[index].text, keywords) if found[index].kind == "word" else None
    mended = near and [*found[:index], replace(found[index], text=near), *found[index + 1 :]]
    return near if mended and isinstance(_feed(line, mended, goal), Phrase) else None


@cache
def _parser() -> tuple[Any, dict[str, str]]:
    """The parser, and the name of the terminal for each keyword and sign."""
    lark = load_parser(_Builder())
    return lark, {terminal.pattern.value: terminal.name for terminal in lark.terminals}


class _Builder:
    """Gives Lark a callback for every rule, so that phrases are built as it reduces, without recursion."""

    def __getattr__(self, rule: str) -> Callable[[list[Any]], Any]:
        if rule.startswith("_") or not rule.islower():
            raise AttributeError(rule)
        return partial(_build, str(rule))


def _build(rule: str, children: list[Any]) -> Phrase:
    if rule == "start":
        children = children[1:]
    every: list[Phrase] = [child.value if isinstance(child, Token) else child for child in children]
    parts = tuple(
        phrase
        for child, phrase in zip(children, every, strict=True)
        if not isinstance(child, Token) or child.type in _LEAVES
    )
    written = [phrase for phrase in every if phrase.span is not ABSENT.span]
    span = written[0].span.through(written[-1].span) if written else ABSENT.span
    if rule == "brackets":
        return replace(parts[0], span=span)
    if rule == "start" or rule.startswith("maybe_"):
        return parts[0] if parts else Phrase("present", span) if written else ABSENT
    return Phrase(rule, span, parts)


def _refuse(line: Scalar, goal: Goal, found: list[Piece], index: int, parser: Any, report: Report) -> Phrase:
    verb = VERBS.get(found[0].text) if goal == "step" and found else None
    forms = verb.forms if verb else CHOICE_FORMS if goal == "choice" else ()
    help = f"Write {listed(forms)}." if forms else ""
    look = help or "Look for a word or a sign that is missing, or one too many."
    accepted = {name for name in parser.choices() if name.isupper() and _accepts(parser, name)}
    words = sorted(text for text, name in _parser()[1].items() if name in accepted and text.isalpha())
    if goal == "choice" and isinstance(_feed(line, found, "step"), Phrase) and found[2:]:
        report.error("shape/step-for-choice", line.span)
        return Phrase("broken", line.span)
    if (
        goal == "choice"
        and len(found) == 2
        and all(each.kind == "word" and each.text not in RESERVED for each in found)
    ):
        report.error("bad-name/choice", line.span, first=found[0].text, second=found[1].text)
        return Phrase("broken", line.span)
    if index == len(found):
        end = line.part(found[-1].start, found[-1].end) if found else line.span
        if line.span.source.text.startswith(" #", end.end):
            report.error("stray-hash/step", end)
        elif line.text.rstrip().endswith("."):
            report.error("syntax/surplus", end, words=".", fix="")
        elif line.text.count("(") > line.text.count(")"):
            report.error("unclosed-bracket/round", end)
        else:
            report.error("syntax/unfinished" if found else "syntax/blank", end, help=look)
        return Phrase("broken", line.span)
    piece = found[index]
    span = line.part(piece.start, piece.end)
    if goal == "step" and index == 0 and piece.text in MEANT_VERBS:
        report.error(
            "unknown-verb", span, word=piece.text, hint=f"Write {listed(VERBS[MEANT_VERBS[piece.text]].forms)}."
        )
    elif goal == "step" and index == 0:
        report.unknown("unknown-verb", span, piece.text, VERBS)
    elif goal == "step" and piece.text in VERBS and span.source.line(span.line)[: span.column - 1].isspace():
        report.error("shape/dash", span)
    elif goal != "heading" and (report_foreign_number(line, piece, report) or report_habit(line, piece, report)):
        pass
    elif piece.text in _IN_WORDS:
        report.error("syntax/sign", span, sign=piece.text, word=_IN_WORDS[piece.text], fix=_IN_WORDS[piece.text])
    elif piece.text == ")" and line.text.count("(") < line.text.count(")"):
        report.error("unclosed-bracket/unopened", span, closer=")")
    elif goal == "heading" and found[index + 1 :] and (near := nearest(piece.text, words)):
        report.error("syntax/spelling", span, word=piece.text, near=near, help="", fix=near)
    elif goal == "heading":
        report.error("bad-name/reserved" if piece.text in RESERVED else "bad-name", span, word=piece.text)
    elif near := _mended_word(line, found, index, goal, words):
        report.error("syntax/spelling", span, word=piece.text, near=near, help=help, fix=near)
    elif index and (near := _mended_word(line, found, index - 1, goal, sorted(RESERVED))):
        before = found[index - 1]
        report.error(
            "syntax/spelling", line.part(before.start, before.end), word=before.text, near=near, help=help, fix=near
        )
    else:
        report.error("syntax/unexpected", span, word=line.text[piece.start : piece.end], help=look)
    return Phrase("broken", line.span)


def _accepts(parser: Any, terminal: str) -> bool:
    # Lark's own `accepts` copies the phrases built so far, deeply; the table alone is enough.
    states: list[int] = list(parser.parser_state.state_stack)
    table = parser.parser_state.parse_conf.states
    while terminal in table[states[-1]]:
        action, rule = table[states[-1]][terminal]
        if str(action) == "Shift":
            return True
        del states[len(states) - len(rule.expansion) :]
        if rule.origin.name not in table[states[-1]] or rule.origin.name == "start":
            return True
        states.append(table[states[-1]][rule.origin.name][1])
    return False
